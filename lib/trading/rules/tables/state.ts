import { z } from "zod";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import { GOODS } from "@/lib/platform/rules/resources";
import { RESPONSES } from "./institutions";

const good = z.enum(GOODS);
const count = z.int().min(0);
const tokens = z.object({ turkey: count, coffee: count, corn: count });

/** A club as it was when it sat down, so that a move needs to read nothing but the table. */
const club = z.object({
  id: z.string(),
  name: z.string(),
  kit: kitSchema,
  isComputer: z.boolean(),
  managerFace: z.int(),
});

const player = club.extend({
  producerRole: good.nullable(),
  tokens,
  bankedPoints: count,
  shameTokens: count,
  isSuspended: z.boolean(),
  role: z.enum(["trader", "judge"]),
  isDone: z.boolean(),
  hasLeft: z.boolean(),
  trades: count,
  snatches: count,
  /** The clubs it has made an offer to in this half. */
  offeredTo: z.array(z.string()),
  /** The clubs that it snatched from or paid short, the last time it owed them anything. */
  wronged: z.array(z.string()),
});

const terms = { targetId: z.string(), offering: tokens, requesting: tokens };
const offer = z.object({ id: z.string(), offererId: z.string(), ...terms, madeAt: z.number() });

/** A table after its latest move. It is stored beside the moves, and replaying them gives it again. */
export const tableSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  version: z.int(),
  isPrivate: z.boolean(),
  /** The role that each seat will get. Nobody sees it until the third club sits down. */
  deal: z.array(good),
  phase: z.enum(["waiting", "trading", "results"]),
  /** It closed before the end, because nobody was left. */
  isAbandoned: z.boolean(),
  round: z.int(),
  half: z.int(),
  /** The move that dealt the present half. */
  dealtAtVersion: z.int().nullable(),
  /** When the half ends, or when a quick match stops waiting for people. */
  deadline: z.number().nullable(),
  players: z.array(player),
  /** The open ones, newest first. */
  offers: z.array(offer),
  /** The points that each finished half banked, by seat. */
  banked: z.array(z.object({ round: z.int(), half: z.int(), points: z.array(count) })),
});

const by = { clubId: z.string() };

/** Everything that can happen at a table. Its first move opens it. */
export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open"), club, isPrivate: z.boolean(), deal: z.array(good) }),
  z.object({ type: z.literal("sit"), club }),
  z.object({ type: z.literal("leave"), ...by }),
  z.object({ type: z.literal("offer"), ...by, ...terms }),
  z.object({ type: z.literal("respond"), ...by, offerId: z.string(), response: z.enum(RESPONSES) }),
  z.object({ type: z.literal("cancel"), ...by, offerId: z.string() }),
  z.object({ type: z.literal("done"), ...by, isDone: z.boolean() }),
  z.object({ type: z.literal("deadline") }),
  z.object({ type: z.literal("abandon") }),
]);

export type Table = z.infer<typeof tableSchema>;
export type Sitter = z.infer<typeof club>;
export type Player = z.infer<typeof player>;
export type Offer = z.infer<typeof offer>;
export type Move = z.infer<typeof moveSchema>;
export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
