import { z } from "zod";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import { GOODS } from "@/lib/platform/rules/resources";
import { RESPONSES, VERDICTS } from "./institutions";

const good = z.enum(GOODS);
const count = z.int().min(0);
export const tokensSchema = z.object({ turkey: count, coffee: count, corn: count });

/** A club as it was when it sat down, so that a move needs to read nothing but the table. */
const club = z.object({
  id: z.string(),
  name: z.string(),
  kit: kitSchema,
  isComputer: z.boolean(),
  managerFace: z.int(),
});

/** Its connection was lost, or it went to another page of the game. */
const absence = z.enum(["dropped", "elsewhere"]);

const player = club.extend({
  producerRole: good.nullable(),
  tokens: tokensSchema,
  bankedPoints: count,
  shameTokens: count,
  /** It started this half with too much shame, and can make no offers. */
  isShamed: z.boolean(),
  /** It sits this half out, by a judge's order. */
  isSuspended: z.boolean(),
  role: z.enum(["trader", "judge"]),
  /** It has finished trading or, in a judging phase, has had its say. */
  isDone: z.boolean(),
  hasLeft: z.boolean(),
  away: absence.nullable(),
  /** A computer made a move for it in this half. */
  wasCovered: z.boolean(),
  trades: count,
  snatches: count,
  /** The clubs it has made an offer to in this half. */
  offeredTo: z.array(z.string()),
  /** The clubs that it snatched from or paid short, the last time it owed them anything. */
  wronged: z.array(z.string()),
  /** It has snatched, and has not both made amends and seen a new round begin. */
  isKnownSnatcher: z.boolean(),
});

const terms = { targetId: z.string(), offering: tokensSchema, requesting: tokensSchema };
const offer = z.object({ id: z.string(), offererId: z.string(), ...terms, madeAt: z.number() });

/** All that one club did to another in this half. There are six pairs, however many moves are made. */
const grievance = z.object({
  victimId: z.string(),
  culpritId: z.string(),
  snatches: count,
  /** What the victim handed over in those deals, and how many tokens it got for that. */
  lost: tokensSchema,
  received: count,
  status: z.enum(["open", "accused", "acquitted", "convicted", "suspended"]),
  /** What a verdict gave the victim. */
  restored: tokensSchema,
});

/** A finished half, by seat. Both sides of a trade count it. */
const bankedHalf = z.object({
  round: z.int(),
  half: z.int(),
  points: z.array(count),
  trades: z.array(count),
  snatches: z.array(count),
  byPerson: z.array(z.boolean()),
});

/** A table after its latest move. It is stored beside the moves, and replaying them gives it again. */
export const tableSchema = z.object({
  format: z.literal(2),
  id: z.string(),
  version: z.int(),
  isPrivate: z.boolean(),
  /** The role that each seat will get. Nobody sees it until the third club sits down. */
  deal: z.array(good),
  phase: z.enum(["waiting", "trading", "judging", "results"]),
  /** It closed before the end, because nobody was left. */
  isAbandoned: z.boolean(),
  round: z.int(),
  half: z.int(),
  /** The move that dealt the present half. */
  dealtAtVersion: z.int().nullable(),
  /** When the half or its judging ends, or when a quick match stops waiting for people. */
  deadline: z.number().nullable(),
  players: z.array(player),
  /** The open ones, newest first. */
  offers: z.array(offer),
  grievances: z.array(grievance),
  banked: z.array(bankedHalf),
  /** Computer traders have been called to a seat here, and look in until the table ends. */
  hasTraders: z.boolean(),
});

/** `isStandIn` marks a move that a computer made for someone who was away. */
const by = { clubId: z.string(), isStandIn: z.literal(true).optional() };

/** Everything that can happen at a table. Its first move opens it. */
export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open"), club, isPrivate: z.boolean(), deal: z.array(good) }),
  z.object({ type: z.literal("sit"), club }),
  z.object({ type: z.literal("leave"), clubId: z.string() }),
  z.object({ type: z.literal("away"), clubId: z.string(), away: absence.nullable() }),
  z.object({ type: z.literal("offer"), ...by, ...terms }),
  z.object({ type: z.literal("respond"), ...by, offerId: z.string(), response: z.enum(RESPONSES) }),
  z.object({ type: z.literal("cancel"), ...by, offerId: z.string() }),
  z.object({ type: z.literal("done"), ...by, isDone: z.boolean() }),
  z.object({ type: z.literal("shame"), ...by, targetId: z.string() }),
  z.object({ type: z.literal("accuse"), ...by, culpritId: z.string() }),
  z.object({ type: z.literal("rule"), ...by, victimId: z.string(), culpritId: z.string(), verdict: z.enum(VERDICTS) }),
  z.object({ type: z.literal("force") }),
  z.object({ type: z.literal("deadline") }),
  z.object({ type: z.literal("abandon") }),
]);

export type Table = z.infer<typeof tableSchema>;
export type Sitter = z.infer<typeof club>;
export type Player = z.infer<typeof player>;
export type Offer = z.infer<typeof offer>;
export type Grievance = z.infer<typeof grievance>;
export type BankedHalf = z.infer<typeof bankedHalf>;
export type Move = z.infer<typeof moveSchema>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
