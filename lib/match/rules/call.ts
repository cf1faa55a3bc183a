import { z } from "zod";
import { playerIdSchema } from "@/lib/squad/rules/lineup";
import { CHALK_ORDERS, PLAYS, SECTORS, SHOUTS, TONES } from "./touchline";

/** What a coach does from the touchline, short of changing his line-up. */
export const callSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("walk"), sector: z.enum(SECTORS) }),
  z.object({ type: z.literal("shout"), shout: z.enum(SHOUTS) }),
  z.object({ type: z.literal("chalk"), order: z.enum(CHALK_ORDERS) }),
  z.object({ type: z.literal("talk"), playerId: playerIdSchema, tone: z.enum(TONES) }),
  z.object({ type: z.literal("answer"), play: z.enum(PLAYS) }),
]);
export type Call = z.infer<typeof callSchema>;
