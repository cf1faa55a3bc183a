import { z } from "zod";
import { notify } from "@/lib/inbox";
import { defineJob, schedule, type Context } from "@/lib/platform";
import { after, DAY, realInstant, type RealInstant } from "@/lib/platform/rules/time";
import { allianceSubject } from "../access";
import { loadContenders } from "../contenders";
import { writeLog } from "../log";
import { swapWithJarl } from "../ranks";
import { loadRoster } from "../roster";
import { ABSENCE, SUCCESSION_RETRY } from "../rules/balance";
import { absentFrom, successor, type Contender } from "../rules/succession";

async function checkAt(context: Context, allianceId: string, at: RealInstant): Promise<void> {
  await context.db.alliance.updateMany({ where: { id: allianceId }, data: { jarlCheckAt: new Date(at) } });
  await schedule(context, checkJarl, at, { allianceId });
}

/** Starts counting a new Jarl's absence, in place of the old one's. */
export function watchJarl(context: Context, allianceId: string, jarl: Pick<Contender, "seenAt">): Promise<void> {
  return checkAt(context, allianceId, realInstant(Math.max(context.now, absentFrom(jarl))));
}

/** Visits schedule nothing: the check comes when the absence could first be complete, and puts itself off if it isn't. */
export const checkJarl = defineJob({
  name: "alliance.checkJarl",
  clock: "real",
  payload: z.object({ allianceId: z.string() }),
  subjects: ({ allianceId }) => [allianceSubject(allianceId)],
  async run(context, { allianceId }): Promise<void> {
    const { db, now } = context;
    if ((await db.alliance.count({ where: { id: allianceId, jarlCheckAt: new Date(now) } })) === 0) return;
    const roster = await loadRoster(db, allianceId);
    const members = await loadContenders(context, roster);
    const [jarl] = members;
    if (!jarl) return;
    if (now < absentFrom(jarl)) return watchJarl(context, allianceId, jarl);
    const next = successor(members, now);
    if (!next) return checkAt(context, allianceId, after(now, SUCCESSION_RETRY));

    await swapWithJarl(context, roster, jarl, next);
    const params = { alliance: roster.name, club: next.club.name, jarl: jarl.club.name, days: ABSENCE / DAY };
    await notify(context, [jarl.clubId], { kind: "youWereSucceeded", params, href: "/alliance/members" });
    await writeLog(context, allianceId, { kind: "members.succeededAbsent", params });
    await watchJarl(context, allianceId, next);
  },
});
