import { z } from "zod";
import {
  bySide,
  contestTask,
  dugoutNoteSchema,
  eventSchema,
  frameSchema,
  pack,
  standingSchema,
  unpack,
  type Contest,
} from "@/lib/match";
import type { BySide } from "@/lib/match/rules/pitch";
import { sheetsSchema, type Sheets } from "@/lib/match/rules/sheet";
import { REPLAY } from "@/lib/match/rules/viewing";
import { conflict, type Db, type Reader } from "@/lib/platform";

/** The passage on screen. Times are real. */
const showingSchema = z.object({
  /** Passage 0 is the wait for the kick-off. */
  number: z.int(),
  /** The last picture of the passage before, and how many events had been told by then. */
  from: frameSchema,
  eventsBefore: z.int(),
  frames: z.array(frameSchema),
  startsAt: z.number(),
  endsAt: z.number(),
});
export type Showing = z.infer<typeof showingSchema>;

const recordSchema = z.object({
  version: z.literal(1),
  events: z.array(eventSchema),
  standings: bySide(standingSchema),
  /** Secret. The replay is played again from them. */
  notes: z.array(dugoutNoteSchema).default([]),
  /** Null unless the duel is being played live. */
  showing: showingSchema.nullable(),
});

export interface DuelMatch {
  readonly duelId: string;
  readonly step: number;
  readonly seed: string;
  readonly sheets: Sheets;
  readonly checkpoint: string | null;
  readonly record: z.infer<typeof recordSchema> | null;
}

export async function loadMatch(db: Db, duelId: string): Promise<DuelMatch> {
  const row = await db.duelMatch.findUniqueOrThrow({ where: { duelId } });
  return { ...row, sheets: unpack(sheetsSchema, row.sheets), record: row.record && unpack(recordSchema, row.record) };
}

export const isPlayedOut = ({ record }: DuelMatch): boolean => record?.standings.home.stop === "fullTime";

/** In a thread: the next key moment with these sides coached, or without `coached` all that is left. */
export function playOn({ runtime }: Reader, match: DuelMatch, coached?: BySide<boolean>): Promise<Contest> {
  const { seed, sheets, checkpoint, record } = match;
  const from = checkpoint && record ? { checkpoint, stop: record.standings.home.stop } : { seed, sheets };
  return runtime.threads.run(contestTask, { from, coached });
}

/** Compare and swap: whoever started from an older step plays again from the new one. */
export async function storeContest(
  db: Db,
  match: DuelMatch,
  contest: Contest,
  showing: Showing | null,
): Promise<DuelMatch> {
  const { duelId, step } = match;
  const { standings } = contest;
  const before = match.record?.events ?? [];
  const notes = [...(match.record?.notes ?? []), ...contest.notes];
  const record = recordSchema.parse({ version: 1, events: [...before, ...contest.events], standings, notes, showing });
  const next = { step: step + 1, checkpoint: standings.home.stop === "fullTime" ? null : contest.checkpoint };
  const { count } = await db.duelMatch.updateMany({ where: { duelId, step }, data: { ...next, record: pack(record) } });
  if (count === 0) throw conflict();

  const goalsBefore = before.filter(({ type }) => type === "goal").length;
  const data = contest.replays
    .map((replay, at) => ({ duelId, goal: goalsBefore + at + 1, film: pack(replay) }))
    .filter(({ goal }) => goal <= REPLAY.goals);
  if (data.length > 0) await db.duelReplay.createMany({ data });
  return { ...match, ...next, record };
}
