import { z } from "zod";
import type { Contest } from "@/lib/match";
import { conflict, defineJob, type Reader } from "@/lib/platform";
import { deadlineOf, duelSubject, findDuel, subjectSchema, type Duel } from "../duel";
import { isPlayedOut, loadMatch, playOn, storeContest, type DuelMatch } from "../match";
import { settleDuel } from "../settle";

/** Nothing while the duel is being played live and has time left, or once it is settled. */
async function dueToEnd({ db, now }: Reader, duelId: string): Promise<{ duel: Duel; match: DuelMatch } | undefined> {
  const duel = await findDuel(db, duelId);
  if (!duel || duel.result) return undefined;
  const match = await loadMatch(db, duelId);
  const showing = match.record?.showing;
  const endsAt = isPlayedOut(match) ? (showing?.endsAt ?? now) : Infinity;
  return showing && now < Math.min(endsAt, deadlineOf(duel)) ? undefined : { duel, match };
}

/**
 * Has the Ghost Boards play what is left, and settles. It is queued at kick-off under both clubs, so that it keeps its
 * place among their other events however late the worker is.
 */
export const whistle = defineJob({
  name: "duel.whistle",
  clock: "real",
  payload: z.object({ duelId: z.string(), subjects: z.array(subjectSchema) }),
  subjects: ({ duelId, subjects }) => [duelSubject(duelId), ...subjects],
  async prepare(reader, { duelId }): Promise<{ step: number; rest: Contest } | undefined> {
    const due = await dueToEnd(reader, duelId);
    return due && !isPlayedOut(due.match) ? { step: due.match.step, rest: await playOn(reader, due.match) } : undefined;
  },
  async run(context, { duelId }, played) {
    const due = await dueToEnd(context, duelId);
    if (!due) return;
    const { duel, match } = due;
    if (isPlayedOut(match)) return settleDuel(context, duel, match);
    if (played?.step !== match.step) throw conflict();
    await settleDuel(context, duel, await storeContest(context.db, match, played.rest, null));
  },
});
