import { notify } from "@/lib/inbox";
import { emit, type Context } from "@/lib/platform";
import { endRelations, keepThePeace } from "./diplomacy/parting";
import { allianceDissolved, membersLeft } from "./events";
import { memberIds, recount, refreshAlliance, type Roster } from "./roster";

export async function removeMember(
  context: Context,
  roster: Roster,
  clubId: string,
  kind: "left" | "expelled",
): Promise<void> {
  await keepThePeace(context, roster, [clubId]);
  await context.db.allianceMember.delete({ where: { clubId } });
  await recount(context.db, roster.id);
  await context.db.allianceDeparture.createMany({
    data: { clubId, allianceId: roster.id, kind, at: context.worldNow },
  });
  await emit(context, membersLeft, { allianceId: roster.id, clubIds: [clubId], how: kind });
  refreshAlliance(context, memberIds(roster));
}

/** Everyone is out at once, and all that was its own goes with the alliance. */
export async function disband(context: Context, roster: Roster): Promise<void> {
  const { db, worldNow } = context;
  const applications = await db.allianceApplication.findMany({ where: { allianceId: roster.id } });
  const applicantIds = applications.map(({ clubId }) => clubId);
  const invitations = await db.allianceInvitation.findMany({ where: { allianceId: roster.id } });
  await keepThePeace(context, roster, memberIds(roster));
  await endRelations(context, roster);
  await db.allianceDeparture.createMany({
    data: roster.members.map(({ clubId, role }) => ({
      clubId,
      allianceId: roster.id,
      kind: role === "jarl" ? "dissolved" : "disbanded",
      at: worldNow,
    })),
  });
  await emit(context, membersLeft, { allianceId: roster.id, clubIds: memberIds(roster), how: "disbanded" });
  await emit(context, allianceDissolved, { allianceId: roster.id, clubIds: memberIds(roster) });
  await db.alliance.delete({ where: { id: roster.id } });
  await notify(context, [...memberIds(roster, ({ role }) => role !== "jarl"), ...applicantIds], {
    kind: "allianceDissolved",
    params: { alliance: roster.name },
    href: "/alliance",
  });
  refreshAlliance(context, [...memberIds(roster), ...applicantIds, ...invitations.map(({ clubId }) => clubId)]);
}
