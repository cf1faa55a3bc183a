import { z } from "zod";
import { openContest } from "@/lib/match";
import type { Side } from "@/lib/match/rules/pitch";
import { idInput, refuse, schedule, type Context, type Db, type Subject } from "@/lib/platform";
import type { Seat } from "../rules/play/live";
import { alertEndOf, deadlineOf, duelSubject, loadOwnDuel, refreshDuel } from "./duel";
import { beat } from "./jobs/beat";
import { whistle } from "./jobs/whistle";
import { loadStadium, nextLookAt, resumesAt, type Stadium } from "./live";
import { isPlayedOut, storeContest, type DuelMatch } from "./match";

export const duelInput = z.object({ duelId: idInput });
export const theDuel = (_: unknown, { duelId }: z.infer<typeof duelInput>): Subject[] => [duelSubject(duelId)];

export interface Visit extends Stadium {
  readonly side: Side;
  readonly seat: Seat | undefined;
}

/** One of the club's duels that is still being played. */
export async function visit(db: Db, clubId: string, duelId: string): Promise<Visit> {
  const { duel, side } = await loadOwnDuel(db, clubId, duelId);
  if (duel.result) throw refuse("duel.over");
  const stadium = await loadStadium(db, duel);
  if (isPlayedOut(stadium.match)) throw refuse("duel.over");
  return { ...stadium, side, seat: stadium.seats.find((seat) => seat.side === side) };
}

export function seatOf({ seat }: Visit): Seat {
  if (!seat) throw refuse("duel.notThere");
  return seat;
}

/** Lines the sides up for the first person to come, and sets the time by which the duel ends whatever happens. */
async function goLive(context: Context, { duel, match }: Stadium): Promise<DuelMatch> {
  const contest = openContest(match);
  const still = { from: contest.standings.home.frame, eventsBefore: 0, frames: [] };
  const showing = { number: 0, ...still, startsAt: context.now, endsAt: alertEndOf(duel) };
  await schedule(context, whistle, deadlineOf(duel), { duelId: duel.id, subjects: duel.terms.subjects });
  return storeContest(context.db, match, contest, showing);
}

/** Stores a seat as it now is, and has play go on sooner if nobody is waited for any more. */
export async function storeSeat(context: Context, before: Visit, changed: Omit<Seat, "seenAt">): Promise<void> {
  const { db, now } = context;
  const { duel, side } = before;
  const duelId = duel.id;
  const data = { ...changed, duelId, seenAt: new Date(now) };
  await db.duelSeat.upsert({ where: { duelId_side: { duelId, side } }, create: data, update: data });
  const match = before.match.record ? before.match : await goLive(context, before);
  const seats = [...before.seats.filter((seat) => seat.side !== side), { ...changed, seenAt: now }];
  const stadium = { duel, match, seats };
  if (!before.match.record || resumesAt(stadium, now) < resumesAt(before, now)) {
    await schedule(context, beat, nextLookAt(stadium, now), { duelId, after: match.record?.showing?.number ?? 0 });
  }
  refreshDuel(context, duel);
}
