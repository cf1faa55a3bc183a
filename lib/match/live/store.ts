import { z } from "zod";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import { defineEvent, emit, idInput, missing, refuse, type Context, type Db } from "@/lib/platform";

import type { MatchEvent } from "../rules/events";
import { sheetsSchema } from "../rules/sheet";
import type { Summary } from "../rules/statistics";
import { REPLAY } from "../rules/viewing";
import { pack, unpack } from "./packing";
import {
  bySide,
  eventSchema,
  interventionSchema,
  passageSchema,
  sideSchema,
  standingSchema,
  type Passage,
} from "./schemas";
import type { Progress } from "./tasks";

export const teamSchema = z.object({
  /** Its crest is drawn from this. */
  id: z.string(),
  name: z.string(),
  kit: kitSchema,
});

export const fixtureSchema = z.object({
  version: z.literal(1),
  /** The side that the match's club coaches. */
  side: sideSchema,
  /** The league round, or null for a friendly. */
  matchday: z.int().nullable(),
  playOff: z.boolean().optional(),
  teams: bySide(teamSchema),
  sheets: sheetsSchema,
});
export type Fixture = z.infer<typeof fixtureSchema>;

export const recordSchema = z.object({
  version: z.literal(1),
  orders: z.array(interventionSchema.and(z.object({ tick: z.int() }))),
  /** The tick from which the Ghost Board ran the side, if the coach skipped to the result. */
  handedOverAt: z.int().optional(),
  events: z.array(eventSchema),
  standing: standingSchema,
});
export type MatchRecord = z.infer<typeof recordSchema>;

interface StoredMatch {
  readonly id: string;
  readonly clubId: string;
  readonly step: number;
  readonly fixture: Fixture;
  readonly record: MatchRecord;
  readonly checkpoint: string | null;
}

/** Raised once for each match, in the transaction that stores its last tick, with the club locked. */
export const matchFinished = defineEvent<{ matchId: string; clubId: string; summary: Summary; events: MatchEvent[] }>(
  "match.finished",
);

/** Someone else's match is as unknown as one that never was. */
export async function loadMatch(db: Db, clubId: string, matchId: string): Promise<StoredMatch> {
  const row = await db.match.findFirst({ where: { id: matchId, clubId }, omit: { seed: true } });
  if (!row) throw missing("match.unknown");
  const { id, step, checkpoint } = row;
  return {
    id,
    clubId,
    step,
    checkpoint,
    fixture: unpack(fixtureSchema, row.fixture),
    record: unpack(recordSchema, row.record),
  };
}

/** What every change names: the match, and the step at which the caller last saw it. */
export const changeInput = z.object({ matchId: idInput, step: z.int32().min(0) });

export async function loadForChange(
  db: Db,
  clubId: string,
  { matchId, step }: z.infer<typeof changeInput>,
): Promise<StoredMatch & { checkpoint: string }> {
  const { checkpoint, ...match } = await loadMatch(db, clubId, matchId);
  if (checkpoint === null) throw refuse("match.matchOver");
  if (match.step !== step) throw refuse("match.stale");
  return { ...match, checkpoint };
}

export interface Change {
  readonly match: StoredMatch;
  readonly progress: Progress;
  readonly orders: MatchRecord["orders"];
  readonly handedOverAt?: number;
}

async function storeReplays(db: Db, { id, record }: StoredMatch, { replays }: Progress): Promise<void> {
  const goalsBefore = record.events.filter(({ type }) => type === "goal").length;
  const data = replays
    .map((replay, at) => ({ matchId: id, goal: goalsBefore + at + 1, film: pack(replay) }))
    .filter(({ goal }) => goal <= REPLAY.goals);
  if (data.length > 0) await db.goalReplay.createMany({ data });
}

/** Compare and swap: of several requests that started from one step, one is stored and only that one is answered. */
export async function storeChange(context: Context, { match, progress, ...given }: Change): Promise<Passage> {
  const passage = passageSchema.parse({ ...progress, step: match.step + 1 });
  const { step, standing } = passage;
  const events = [...match.record.events, ...passage.events];
  const record: MatchRecord = { version: 1, ...given, events, standing };
  const isOver = standing.stop === "fullTime";
  const ending = isOver ? { checkpoint: null, finishedAt: new Date(context.now) } : { checkpoint: progress.checkpoint };
  const { count } = await context.db.match.updateMany({
    where: { id: match.id, step: match.step },
    data: { step, record: pack(record), ...ending },
  });
  if (count === 0) throw refuse("match.stale");
  await storeReplays(context.db, match, progress);
  if (isOver)
    await emit(context, matchFinished, { matchId: match.id, clubId: match.clubId, summary: standing.summary, events });
  return passage;
}
