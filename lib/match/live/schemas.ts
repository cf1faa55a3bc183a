import { z } from "zod";
import { lineupSchema } from "@/lib/squad/rules/lineup";
import { callSchema } from "../rules/call";
import { ORIGINS, STOPS, type MatchEvent } from "../rules/events";
import type { Situation } from "../rules/orders";
import { HALVES, SIDES } from "../rules/pitch";
import { COUNTS, type Summary } from "../rules/statistics";
import { CHALK_ORDERS, SECTORS, SHOUTS } from "../rules/touchline";

// Parsing drops any field that is not named here, so these are also the list of what a browser may be sent.

export const sideSchema = z.enum(SIDES);
export const bySide = <Schema extends z.ZodType>(schema: Schema): z.ZodObject<{ home: Schema; away: Schema }> =>
  z.object({ home: schema, away: schema });

const id = z.string();
const score = bySide(z.int());
const moment = z.object({ tick: z.int(), half: z.literal(HALVES), minute: z.int(), added: z.int() });
const sided = moment.extend({ side: sideSchema });
const deed = sided.extend({ playerId: id, place: z.object({ x: z.number(), y: z.number() }) });
const attempt = deed.extend({ header: z.boolean(), origin: z.enum(ORIGINS), assistId: id.nullable() });

export const eventSchema: z.ZodType<MatchEvent> = z.discriminatedUnion("type", [
  sided.extend({ type: z.literal(["kickOff", "corner", "tactics", "orderDropped"]) }),
  attempt.extend({
    type: z.literal("shot"),
    outcome: z.enum(["goal", "saved", "blocked", "woodwork", "missed"]),
    chance: z.number(),
    stoppedById: id.nullable(),
  }),
  attempt.extend({ type: z.literal("goal"), ownGoal: z.boolean(), score }),
  deed.extend({ type: z.literal("dribble"), opponentId: id, won: z.boolean() }),
  deed.extend({ type: z.literal("foul"), victimId: id, penalty: z.boolean() }),
  deed.extend({ type: z.literal("card"), card: z.enum(["yellow", "secondYellow", "red"]) }),
  deed.extend({ type: z.literal(["offside", "injury"]) }),
  sided.extend({ type: z.literal("substitution"), offId: id, onId: id }),
  sided.extend({ type: z.literal("newKeeper"), playerId: id }),
  sided.extend({ type: z.literal("call"), call: callSchema }),
  sided.extend({ type: z.literal("ghostRule"), rule: z.int(), outcome: z.enum(["fired", "skipped"]) }),
  sided.extend({ type: z.literal("shootOutKick"), playerId: id, scored: z.boolean() }),
  moment.extend({ type: z.literal("addedTime"), minutes: z.int() }),
  moment.extend({ type: z.literal("halfTime"), score }),
  moment.extend({ type: z.literal("fullTime"), score, forfeitedBy: sideSchema.nullable() }),
]);

const counts = z.object(
  Object.fromEntries(COUNTS.map((count) => [count, z.int()])) as Record<(typeof COUNTS)[number], z.ZodInt>,
);

const playerStatistics = counts.extend({
  playerId: id,
  started: z.boolean(),
  injured: z.boolean(),
  minutes: z.number(),
  /** The earliest matches were stored without it. */
  minutesOutOfPosition: z.number().default(0),
  distance: z.number(),
  legs: z.number(),
  frustration: z.number(),
  rating: z.number(),
});

const summarySchema: z.ZodType<Summary> = z.object({
  score,
  forfeitedBy: sideSchema.nullable(),
  shootOut: score.nullable(),
  statistics: bySide(
    counts.extend({
      corners: z.int(),
      possession: z.number(),
      expectedGoals: z.number(),
      heat: z.array(z.int()),
      players: z.array(playerStatistics),
    }),
  ),
});

const situationSchema: z.ZodType<Situation> = z.object({
  lineup: lineupSchema,
  sentOff: z.array(id),
  injured: z.array(id),
  stoppagesLeft: z.int(),
  changesAreFree: z.boolean(),
  touchline: z.object({
    x: z.number(),
    sector: z.enum(SECTORS),
    chalk: z.number(),
    orders: z.array(z.object({ order: z.enum(CHALK_ORDERS), untilTick: z.int() })),
    shout: z.object({ shout: z.enum(SHOUTS), sector: z.enum(SECTORS), untilTick: z.int() }).nullable(),
    canTalk: z.boolean(),
    prompt: z.object({ playerId: id }).nullable(),
  }),
});

export const frameSchema = z.array(z.number());

/** How the match stands at the last tick sent, as its coach sees it. */
export const standingSchema = z.object({
  frame: frameSchema,
  /** What play is waiting for, if anything. */
  stop: z.enum(STOPS).nullable(),
  summary: summarySchema,
  situation: situationSchema,
  /** An order given while the ball was in play, until it next goes dead. */
  waitingOrder: lineupSchema.nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

/** What one change adds to the match. Its frames may start later than its events, when the dull part is left out. */
export const passageSchema = z.object({
  step: z.int(),
  events: z.array(eventSchema),
  frames: z.array(frameSchema),
  standing: standingSchema,
});
export type Passage = z.infer<typeof passageSchema>;

/** What a coach does to a match: a new line-up, or a call from the touchline. */
export const interventionSchema = z.union([z.object({ order: lineupSchema }), z.object({ call: callSchema })]);
export type Intervention = z.infer<typeof interventionSchema>;
