import { z } from "zod";
import { KIT_COLOURS, KIT_PATTERNS } from "./kit";

const colour = z.enum(KIT_COLOURS);

/** Apart from `kit.ts`, which browsers load, so that they don't load zod. */
export const kitSchema = z.object({
  pattern: z.enum(KIT_PATTERNS),
  primary: colour,
  secondary: colour,
  shorts: colour,
});
