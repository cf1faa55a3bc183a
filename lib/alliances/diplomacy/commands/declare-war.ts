import { z } from "zod";
import { defineCommand, refuse, schedule, shownTime } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { memberWhoMay } from "../../access";
import { MAX_WARS_DECLARED, QUIET_WAR } from "../../rules/balance";
import { declaredWar } from "../../rules/diplomacy";
import { beginBreak } from "../breaking";
import { beginWar, endQuietWar } from "../jobs/war";
import { announce, bothAlliances, counterpartInput, openTalks } from "../talks";
import { involving, pairOf } from "../ties";

export const declareWar = defineCommand({
  name: "alliance.declareWar",
  summary:
    "Declares war, which begins at `startsAt`: at once on a neutral, and after notice on a partner or former ally",
  access: memberWhoMay("changeDiplomacy"),
  input: counterpartInput,
  output: z.object({ startsAt: z.number() }),
  subjects: bothAlliances,
  async run(context, { allianceId: ourId, clubId }, { allianceId }) {
    const { db, worldNow } = context;
    const talks = await openTalks(context, ourId, allianceId);
    if (declaredWar(talks.ties, worldNow)) throw refuse("diplomacy.alreadyAtWar");
    const declared = await db.allianceTie.count({ where: { ...involving(ourId), kind: "enemy", noticeBy: ourId } });
    if (declared >= MAX_WARS_DECLARED) throw refuse("diplomacy.tooManyWars", { max: MAX_WARS_DECLARED });

    const { at: startsAt, hours } = await beginBreak(context, talks, "enemy");
    const [pair, endsAt] = [pairOf(ourId, allianceId), after(startsAt, QUIET_WAR)];
    const { id: tieId } = await db.allianceTie.create({
      data: { ...pair, kind: "enemy", startsAt, endsAt, noticeAt: worldNow, noticeBy: ourId },
    });
    if (startsAt > worldNow) await schedule(context, beginWar, startsAt, { ...pair, tieId });
    await schedule(context, endQuietWar, endsAt, { ...pair, tieId });
    await announce(context, talks, { what: "warDeclared", by: clubId, params: { hours } });
    return { startsAt: shownTime(context, startsAt) };
  },
});
