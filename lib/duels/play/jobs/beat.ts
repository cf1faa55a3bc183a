import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Contest } from "@/lib/match";
import type { BySide } from "@/lib/match/rules/pitch";
import { conflict, defineJob, schedule, type Context, type Reader } from "@/lib/platform";
import { after, realInstant } from "@/lib/platform/rules/time";
import { LIVE } from "../../rules/play/balance";
import { allWantResult, presentAt, showingTime } from "../../rules/play/live";
import { deadlineOf, duelSubject, findDuel, refreshDuel } from "../duel";
import { loadStadium, nextLookAt, resumesAt, type Stadium } from "../live";
import { isPlayedOut, playOn, storeContest } from "../match";
import { whistle } from "./whistle";

const payload = z.object({ duelId: z.string(), after: z.int() });

interface Played {
  readonly step: number;
  readonly coached: BySide<boolean> | undefined;
  readonly contest: Contest;
}

/** Nothing if another beat got there first, or an outage has left the rest to the final whistle. */
async function stillWaiting(
  { db, runtime }: Reader,
  { duelId, after }: z.infer<typeof payload>,
): Promise<Stadium | undefined> {
  const duel = await findDuel(db, duelId);
  if (!duel || duel.result || runtime.clock.now() >= deadlineOf(duel)) return undefined;
  const stadium = await loadStadium(db, duel);
  return stadium.match.record?.showing?.number === after && !isPlayedOut(stadium.match) ? stadium : undefined;
}

/** Nothing when the rest is to be played at once. */
function coachedSides({ seats }: Stadium, now: number): BySide<boolean> | undefined {
  const present = presentAt(seats, now);
  const has = (side: string): boolean => present.some((seat) => seat.side === side && seat.coaching);
  return allWantResult(present) ? undefined : { home: has("home"), away: has("away") };
}

async function show(context: Context, stadium: Stadium, number: number, contest: Contest): Promise<void> {
  const { db, now, runtime } = context;
  const { duel, match } = stadium;
  const { id: duelId, terms } = duel;
  // People watch in the present, so a passage that is late starts late rather than being missed.
  const startsAt = realInstant(Math.max(now, runtime.clock.now()));
  if (startsAt - now > LIVE.lateAfter) {
    const side = { in: presentAt(stadium.seats, now).map((seat) => seat.side) };
    await db.duelSeat.updateMany({ where: { duelId, side }, data: { seenAt: new Date(startsAt) } });
  }
  const { frames } = contest;
  const from = match.record?.standings.home.frame ?? [];
  const endsAt = after(startsAt, showingTime(from, frames));
  const showing = { number, from, eventsBefore: match.record?.events.length ?? 0, frames, startsAt, endsAt };
  const shown = await storeContest(db, match, contest, showing);
  if (isPlayedOut(shown)) await schedule(context, whistle, endsAt, { duelId, subjects: terms.subjects });
  else await schedule(context, beat, endsAt, { duelId, after: number });
  refreshDuel(context, duel, "duel.state");
}

/** Plays and sends the next passage of a live duel, or waits on. It locks neither club, so it holds up nothing of theirs. */
export const beat = defineJob({
  name: "duel.beat",
  clock: "real",
  payload,
  subjects: ({ duelId }) => [duelSubject(duelId)],
  async prepare(reader, waiting): Promise<Played | undefined> {
    const stadium = await stillWaiting(reader, waiting);
    if (!stadium || resumesAt(stadium, reader.now) > reader.now) return undefined;
    const coached = coachedSides(stadium, reader.now);
    return { step: stadium.match.step, coached, contest: await playOn(reader, stadium.match, coached) };
  },
  async run(context, waiting, played): Promise<void> {
    const stadium = await stillWaiting(context, waiting);
    if (!stadium) return;
    const { now } = context;
    if (resumesAt(stadium, now) > now) return schedule(context, beat, nextLookAt(stadium, now), waiting);
    const coached = coachedSides(stadium, now);
    if (played?.step !== stadium.match.step || !isDeepStrictEqual(played.coached, coached)) throw conflict();
    await show(context, stadium, waiting.after + 1, played.contest);
  },
});
