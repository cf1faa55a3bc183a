import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, idInput, nothing, proseInput, refuse, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { allianceSubject } from "../access";
import { lapseApplication } from "../jobs/lapse-application";
import { requireFreeTo } from "../joining";
import { loadRoster, memberIds, refreshAlliance } from "../roster";
import { APPLICATION_LIFE, APPLICATION_NOTE, MAX_MEMBERS, MAX_OPEN_APPLICATIONS } from "../rules/balance";
import { may } from "../rules/permissions";

export const apply = defineCommand({
  name: "alliance.apply",
  summary: "Asks to join an alliance",
  access: anyClub,
  input: z.object({ allianceId: idInput, note: proseInput(APPLICATION_NOTE).default("") }),
  output: nothing,
  subjects: ({ clubId }, { allianceId }) => [clubSubject(clubId), allianceSubject(allianceId)],
  async run(context, { clubId }, { allianceId, note }) {
    const { db, now, worldNow } = context;
    const roster = await loadRoster(db, allianceId);
    await requireFreeTo(context, "join", clubId);
    if (roster.members.length >= MAX_MEMBERS) throw refuse("alliance.full", { max: MAX_MEMBERS });
    const open = await db.allianceApplication.findMany({ where: { clubId }, select: { allianceId: true } });
    if (open.some((application) => application.allianceId === allianceId)) throw refuse("alliance.alreadyApplied");
    if (open.length >= MAX_OPEN_APPLICATIONS) throw refuse("alliance.tooManyApplications", { max: open.length });

    const lapsesAt = after(worldNow, APPLICATION_LIFE);
    await db.allianceApplication.createMany({ data: { allianceId, clubId, note, at: new Date(now), lapsesAt } });
    await schedule(context, lapseApplication, lapsesAt, { allianceId, clubId });
    const officerIds = memberIds(roster, ({ role }) => may(role, "admit"));
    await notify(context, officerIds, {
      kind: "applicationReceived",
      params: { club: (await loadBadge(db, clubId)).name, alliance: roster.name },
      href: "/alliance/office",
    });
    refreshAlliance(context, [clubId, ...officerIds]);
    return {};
  },
});
