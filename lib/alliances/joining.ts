import type { ClubBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { refuse, shownTime, type Context, type Db, type Reader } from "@/lib/platform";
import { hoursAndMinutes, worldInstant, type RealInstant } from "@/lib/platform/rules/time";
import { memberIds, recount, refreshAlliance, requirePlace, type Roster } from "./roster";
import { FOUND_COOLDOWN } from "./rules/balance";
import { waitUntil, type WayIn } from "./rules/cooldowns";
import type { Role } from "./rules/permissions";

/** When, in real time, a club's waits after leaving end. */
export async function loadWaits(reader: Reader, clubId: string): Promise<Record<WayIn, RealInstant | null>> {
  const { db, worldNow } = reader;
  const rows = await db.allianceDeparture.findMany({ where: { clubId, at: { gt: worldNow - FOUND_COOLDOWN } } });
  const departures = rows.map(({ kind, at }) => ({ kind, at: worldInstant(at) }));
  const end = (way: WayIn): RealInstant | null => shownTime(reader, waitUntil(departures, way, worldNow));

  return { join: end("join"), found: end("found") };
}

export async function requireFreeTo(reader: Reader, way: WayIn, clubId: string): Promise<void> {
  if (await reader.db.allianceMember.count({ where: { clubId } })) throw refuse("alliance.alreadyMember");
  const until = (await loadWaits(reader, clubId))[way];
  if (until !== null) throw refuse("alliance.cooldown", { way, ...hoursAndMinutes(until - reader.now) });
}

/** Makes a club a member, which withdraws its applications and the invitations to it. */
export async function enrol(context: Context, allianceId: string, clubId: string, role: Role): Promise<void> {
  const { db, now } = context;
  await db.allianceMember.createMany({ data: { allianceId, clubId, role, joinedAt: new Date(now) } });
  await recount(db, allianceId);
  const affected = await db.$queryRaw<{ clubId: string }[]>`
    SELECT "clubId" FROM "AllianceMember" WHERE "allianceId" IN (
      SELECT ${allianceId}::text
      UNION SELECT "allianceId" FROM "AllianceApplication" WHERE "clubId" = ${clubId}
      UNION SELECT "allianceId" FROM "AllianceInvitation" WHERE "clubId" = ${clubId})`;
  await db.allianceApplication.deleteMany({ where: { clubId } });
  await db.allianceInvitation.deleteMany({ where: { clubId } });
  refreshAlliance(
    context,
    affected.map((member) => member.clubId),
  );
}

/** Takes a newcomer in, if there is a place, and tells the others. */
export async function welcome(context: Context, roster: Roster, club: ClubBadge, role: Role): Promise<void> {
  requirePlace(roster, role);
  await enrol(context, roster.id, club.id, role);
  const params = { alliance: roster.name, club: club.name };
  await notify(context, memberIds(roster), { kind: "memberJoined", params, href: "/alliance/members" });
}

/** A departure matters only while its longest wait lasts. */
export async function forgetOldDepartures(db: Db, _now: number, worldNow: number): Promise<void> {
  await db.allianceDeparture.deleteMany({ where: { at: { lte: worldNow - FOUND_COOLDOWN } } });
}
