import { z } from "zod";
import { allianceSubject, applicationMade, invitationMade, loadRoster, proposalMade } from "@/lib/alliances";
import { may } from "@/lib/alliances/rules/permissions";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { populationsOf } from "@/lib/ground";
import { defineHandler, defineJob, schedule } from "@/lib/platform";
import { toWorld } from "@/lib/platform/rules/timeline";
import { agentFor } from "../agent";
import { shortly, wasMissed } from "../outage";
import { answerApplication, answerInvitation, answerProposal, no } from "../rules/answers";
import { councilOf, giveReason, idsOf, nameOf, populationOfAll } from "./hearing";

const CLUB_AND_ALLIANCE = {
  clock: "real",
  payload: z.object({ allianceId: z.string(), clubId: z.string() }),
  subjects: (pair: { allianceId: string; clubId: string }) =>
    [allianceSubject(pair.allianceId), clubSubject(pair.clubId)] as const,
} as const;

const hearApplication = defineJob({
  ...CLUB_AND_ALLIANCE,
  name: "computer.hearApplication",
  async run(context, { allianceId, clubId }): Promise<void> {
    if (!(await context.db.allianceApplication.count({ where: { allianceId, clubId } }))) return;
    if (wasMissed(context)) return schedule(context, hearApplication, shortly(context), { allianceId, clubId });
    const council = await councilOf(context, allianceId);
    if (!council) return;
    const { roster, house, jarl } = council;
    let answer = answerApplication(house, {
      ...(await nameOf(context, clubId, [clubId], idsOf(roster))),
      population: await populationOfAll(context, [clubId]),
      members: roster.members.length,
      people: roster.members.filter(({ club }) => !club.isComputer).length,
    });
    if (answer.yes && !(await jarl.try("alliance.acceptApplication", { clubId }))) answer = no("full");
    if (!answer.yes) await jarl.try("alliance.rejectApplication", { clubId });
    await giveReason(context, [clubId], roster.name, answer, answer.yes ? "/alliance" : "/alliance/directory");
  },
});

const hearInvitation = defineJob({
  ...CLUB_AND_ALLIANCE,
  name: "computer.hearInvitation",
  async run(context, { allianceId, clubId }): Promise<void> {
    const { db } = context;
    const invitation = await db.allianceInvitation.findFirst({ where: { allianceId, clubId } });
    if (!invitation) return;
    if (wasMissed(context)) return schedule(context, hearInvitation, shortly(context), { allianceId, clubId });
    const roster = await loadRoster(db, allianceId);
    const people = idsOf({ members: roster.members.filter(({ club }) => !club.isComputer) });
    const speakerId = people.find((id) => id === invitation.senderId) ?? people[0] ?? clubId;
    let answer = answerInvitation({
      ...(await nameOf(context, speakerId, people, [clubId])),
      isInAlliance: (await db.allianceMember.count({ where: { clubId } })) > 0,
      population: await populationOfAll(context, [clubId]),
      largestPerson: Math.max(0, ...(await populationsOf(db, people)).values()),
      computerMembers: roster.members.length - people.length,
    });
    const invitee = agentFor(context, clubId);
    if (answer.yes && !(await invitee.try("alliance.acceptInvitation", { allianceId }))) answer = no("notNow");
    if (!answer.yes) await invitee.try("alliance.declineInvitation", { allianceId });
    const href = answer.yes ? "/alliance/members" : "/alliance/office/recruiting";
    await giveReason(context, [speakerId], (await loadBadge(db, clubId)).name, answer, href);
  },
});

const hearProposal = defineJob({
  name: "computer.hearProposal",
  clock: "real",
  payload: z.object({ fromId: z.string(), toId: z.string() }),
  subjects: ({ fromId, toId }) => [allianceSubject(fromId), allianceSubject(toId)],
  async run(context, { fromId, toId }): Promise<void> {
    const { db, worldNow, runtime } = context;
    const { kind } = (await db.allianceProposal.findFirst({ where: { fromId, toId } })) ?? {};
    const council = await councilOf(context, toId);
    if (!kind || !council) return;
    if (wasMissed(context)) return schedule(context, hearProposal, shortly(context), { fromId, toId });
    const { roster, house, jarl } = council;
    const [them, other] = [await loadRoster(db, fromId), { allianceId: fromId }];
    const { stance, war } = await jarl.see("alliance.relation", other);
    const diplomats = idsOf({ members: them.members.filter(({ role }) => may(role, "changeDiplomacy")) });
    let answer = answerProposal(house, {
      ...(await nameOf(context, diplomats[0] ?? jarl.clubId, idsOf(them), idsOf(roster))),
      kind,
      stance,
      warFor: war ? worldNow - toWorld(runtime.timeline, war.startsAt) : undefined,
      population: await populationOfAll(context, idsOf(them)),
    });
    if (answer.yes && !(await jarl.try("alliance.acceptProposal", { ...other, kind }))) answer = no("atLimit");
    if (!answer.yes) await jarl.try("alliance.rejectProposal", other);
    await giveReason(context, diplomats, roster.name, answer, "/alliance/diplomacy");
  },
});

export const answerJobs = [hearApplication, hearInvitation, hearProposal] as const;

export const answerHandlers = [
  defineHandler(applicationMade, async (context, { isToComputer, ...pair }) => {
    if (isToComputer) await schedule(context, hearApplication, shortly(context), pair);
  }),
  defineHandler(invitationMade, async (context, { isToComputer, ...pair }) => {
    if (isToComputer) await schedule(context, hearInvitation, shortly(context), pair);
  }),
  defineHandler(proposalMade, async (context, { isToComputer, ...pair }) => {
    if (isToComputer) await schedule(context, hearProposal, shortly(context), pair);
  }),
] as const;
