import { z } from "zod";
import { grantPacks } from "@/lib/cards";
import { clubSubject } from "@/lib/clubs";
import { deposit, setRights } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineJob } from "@/lib/platform";
import { RIGHTS } from "../../rules/ladder/balance";
import { divisionAfter } from "../../rules/ladder/season";

/** Each club is paid under its own lock, at the instant of the turn. */
export const paySeason = defineJob({
  name: "ladder.paySeason",
  clock: "world",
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
