import { z } from "zod";
import { grantPacks } from "@/lib/cards";
import { clubSubject } from "@/lib/clubs";
import { deposit, setRights } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineJob, schedule, type Context } from "@/lib/platform";
import { after, SECOND } from "@/lib/platform/rules/time";
import { RIGHTS } from "../../rules/ladder/balance";
import { divisionAfter } from "../../rules/ladder/season";

const PAID_A_SECOND = 25;

/** Each club is paid under its own lock. */
export const paySeason = defineJob({
  name: "ladder.paySeason",
  clock: "real",
  payload: z.object({ clubId: z.string(), season: z.int() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId, season }) {
    const finish = await context.db.ladderFinish.findUnique({ where: { clubId_season: { clubId, season } } });
    if (!finish) return;
    const { division, outcome, position, gold, packs } = finish;
    const next = divisionAfter(division, outcome);
    if (next !== division) await setRights(context, clubId, RIGHTS[next]);
    if (gold > 0) await deposit(context, clubId, { from: "source:league", amounts: { gold }, reason: "ladderPrize" });
    if (packs > 0) await grantPacks(context, "ladder", [{ clubId, count: packs }]);
    const params = { position, outcome, division: next, gold, packs };
    await notify(context, [clubId], { kind: "ladderSeasonEnded", params, href: "/world/ladder" });
  },
});

/** A few at a time, or a large world's prizes would hold up every table turn and live duel queued behind them. */
export async function queuePayments(
  context: Context,
  season: number,
  clubs: readonly { clubId: string }[],
): Promise<void> {
  const payloads = clubs
    .map(({ clubId }) => ({ clubId, season }))
    .sort((one, other) => (one.clubId < other.clubId ? -1 : 1));
  for (let second = 0; payloads.length > 0; second++) {
    await schedule(context, paySeason, after(context.now, second * SECOND), ...payloads.splice(0, PAID_A_SECOND));
  }
}
