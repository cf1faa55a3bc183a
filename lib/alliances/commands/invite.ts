import { z } from "zod";
import { clubSubject, loadBadge, requireVoice } from "@/lib/clubs";
import { barrierBetween, notify } from "@/lib/inbox";
import { defineCommand, emit, forbid, idInput, nothing, proseInput, refuse, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { allianceSubject, memberWhoMay } from "../access";
import { invitationMade } from "../events";
import { lapseInvitation } from "../jobs/lapse-invitation";
import { requireUnderDailyLimit, writeLog } from "../log";
import { loadRoster, memberIds, officerIds, refreshAlliance, requirePlace } from "../roster";
import { APPLICATION_NOTE, INVITATION_LIFE, INVITATIONS_A_DAY, MAX_OPEN_INVITATIONS } from "../rules/balance";
import { GRANTED_ROLES, mayAdmitAs } from "../rules/permissions";

export const invite = defineCommand({
  name: "alliance.invite",
  summary: "Invites a club, as a Karl unless another `role` is given. One in another alliance must leave it to accept",
  access: memberWhoMay("admit"),
  input: z.object({
    clubId: idInput,
    role: z.enum(GRANTED_ROLES).default("karl"),
    note: proseInput(APPLICATION_NOTE).default(""),
  }),
  output: nothing,
  subjects: ({ allianceId }, { clubId }) => [allianceSubject(allianceId), clubSubject(clubId)],
  async run(context, { allianceId, clubId: senderId, role: senderRole }, { clubId, role, note }) {
    await requireVoice(context, senderId, note);
    const { db, now, worldNow } = context;
    if (!mayAdmitAs(senderRole, role)) throw forbid("alliance.notYoursToGrant");
    const club = await loadBadge(db, clubId);
    const roster = await loadRoster(db, allianceId);
    if (memberIds(roster).includes(clubId)) throw refuse("alliance.alreadyOneOfYou");
    // An invitation carries a note, so it would be a way round a block.
    if ((await barrierBetween(db, senderId, club)) === "blockedYou")
      throw refuse("mail.blockedYou", { club: club.name });
    if (await db.allianceApplication.count({ where: { allianceId, clubId } })) throw refuse("alliance.hasApplied");
    const open = await db.allianceInvitation.findMany({ where: { allianceId }, select: { clubId: true } });
    if (open.some((invitation) => invitation.clubId === clubId)) throw refuse("alliance.alreadyInvited");
    if (open.length >= MAX_OPEN_INVITATIONS) throw refuse("alliance.tooManyInvitations", { max: open.length });
    requirePlace(roster, role);
    await requireUnderDailyLimit(context, allianceId, "members.invited", INVITATIONS_A_DAY);

    const lapsesAt = after(worldNow, INVITATION_LIFE);
    await db.allianceInvitation.createMany({
      data: { allianceId, clubId, role, senderId, note, at: new Date(now), lapsesAt },
    });
    await schedule(context, lapseInvitation, lapsesAt, { allianceId, clubId });
    const params = { alliance: roster.name, club: club.name, rank: role };
    await notify(context, [clubId], { kind: "invitationReceived", params, href: `/alliance/${allianceId}` });
    await writeLog(context, allianceId, { kind: "members.invited", by: senderId, params });
    refreshAlliance(context, [clubId, ...officerIds(roster, "admit")]);
    await emit(context, invitationMade, { allianceId, clubId, isToComputer: club.isComputer });
    return {};
  },
});
