import { z } from "zod";
import { stockSchema } from "@/lib/ground/rules/stock-schema";
import { FIELDS } from "./outcomes";

/** What a ruling did, beyond its outcome: enough to tell the person, and to undo it. */
export const storedDetails = z.object({
  version: z.literal(1),
  /** A take-back's whole sum, and what has been collected of it. */
  amount: z.int().optional(),
  taken: stockSchema.optional(),
  /** `ownerId` is a club's, an alliance's, a satellite's or a footballer's, as the field is. */
  renamed: z.object({ ownerId: z.string(), field: z.enum(FIELDS), before: z.string(), after: z.string() }).optional(),
  takenDown: z.object({ id: z.int(), text: z.string() }).optional(),
});
export type Details = z.infer<typeof storedDetails>;
