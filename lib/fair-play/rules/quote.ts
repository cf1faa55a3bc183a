import { z } from "zod";

const line = z.object({ id: z.int(), author: z.string(), text: z.string(), at: z.number() });
export type Line = z.infer<typeof line>;

/** A copy of a reported message and of those before it, which outlives them. */
export const quoteSchema = z.object({ message: line, before: z.array(line) });
