import { z } from "zod";
import { stockSchema } from "@/lib/ground/rules/stock-schema";
import { SUPPORTER_KINDS } from "../supporters/troops";

const troops = z.record(z.enum(SUPPORTER_KINDS), z.int());

const party = z.object({
  /** Null for the locals of a landmark or the arena. */
  club: z.object({ id: z.string(), name: z.string(), isComputer: z.boolean() }).nullable(),
  troops,
  left: troops,
  hoarse: troops,
  gone: troops,
  points: z.int(),
});

const working = z.object({
  baseAttack: z.number(),
  attack: z.number(),
  onFoot: z.number(),
  baseDefence: z.number(),
  levelsCancelled: z.int(),
  stadiumBonus: z.number(),
  defence: z.number(),
  attackersLose: z.number(),
  defendersLose: z.number(),
  winner: z.enum(["attackers", "defenders"]),
});

const match = z.discriminatedUnion("state", [
  z.object({ state: z.literal("none"), why: z.enum(["noTeam", "playedEnough"]) }),
  z.object({ state: z.literal("playing"), duelId: z.string(), team: z.string() }),
  z.object({
    state: z.literal("played"),
    duelId: z.string(),
    team: z.string(),
    goals: z.object({ attackers: z.int(), defenders: z.int() }),
  }),
]);

export const storySchema = z.object({
  version: z.literal(1),
  site: z.object({
    id: z.string(),
    kind: z.enum(["home", "satellite", "landmark", "arena"]),
    name: z.string().nullable(),
    x: z.int(),
    y: z.int(),
  }),
  working,
  attackers: z.array(party.extend({ marchId: z.string(), carry: z.int(), loot: stockSchema })),
  defenders: z.array(party),
  match,
  /** Null where there is nothing to take, and until the match is over. */
  haul: z
    .object({ stars: z.int(), pool: stockSchema, halvings: z.int(), carry: z.int(), taken: stockSchema })
    .nullable(),
  /** Only where Dealmakers were heard at a satellite. `winner` names the club that it went to. */
  loyalty: z.object({ before: z.int(), after: z.int(), winner: z.string().nullable() }).optional(),
});

/** An away day as its report tells it. */
export type Story = z.infer<typeof storySchema>;
