import { z } from "zod";
import { loadBadge, requireVoice } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { anyClub, defineCommand, emit, idInput, nothing, proseInput, refuse, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { clubAndAlliance } from "../access";
import { applicationMade } from "../events";
import { lapseApplication } from "../jobs/lapse-application";
import { requireFreeTo } from "../joining";
import { isLedByComputer, loadRoster, officerIds, refreshAlliance } from "../roster";
import { APPLICATION_LIFE, APPLICATION_NOTE, MAX_MEMBERS, MAX_OPEN_APPLICATIONS } from "../rules/balance";

export const apply = defineCommand({
  name: "alliance.apply",
  summary: "Asks to join an alliance",
  access: anyClub,
  input: z.object({ allianceId: idInput, note: proseInput(APPLICATION_NOTE).default("") }),
  output: nothing,
  subjects: clubAndAlliance,
  async run(context, { clubId }, { allianceId, note }) {
    await requireVoice(context, clubId, note);
    const { db, now, worldNow } = context;
    const roster = await loadRoster(db, allianceId);
    await requireFreeTo(context, "join", clubId);
    if (await db.allianceInvitation.count({ where: { allianceId, clubId } })) throw refuse("alliance.youAreInvited");
    if (!roster.recruiting) throw refuse("alliance.notRecruiting");
    if (roster.members.length >= MAX_MEMBERS) throw refuse("alliance.full", { max: MAX_MEMBERS });
    const open = await db.allianceApplication.findMany({ where: { clubId }, select: { allianceId: true } });
    if (open.some((application) => application.allianceId === allianceId)) throw refuse("alliance.alreadyApplied");
    if (open.length >= MAX_OPEN_APPLICATIONS) throw refuse("alliance.tooManyApplications", { max: open.length });

    const lapsesAt = after(worldNow, APPLICATION_LIFE);
    await db.allianceApplication.createMany({ data: { allianceId, clubId, note, at: new Date(now), lapsesAt } });
    await schedule(context, lapseApplication, lapsesAt, { allianceId, clubId });
    const officers = officerIds(roster, "admit");
    await notify(context, officers, {
      kind: "applicationReceived",
      params: { club: (await loadBadge(db, clubId)).name, alliance: roster.name },
      href: "/alliance/office/recruiting",
    });
    refreshAlliance(context, [clubId, ...officers]);
    await emit(context, applicationMade, { allianceId, clubId, isToComputer: isLedByComputer(roster) });
    return {};
  },
});
