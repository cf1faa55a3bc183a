import { refuse, type Context, type Reader } from "@/lib/platform";
import { hoursAndMinutes, worldInstant, type RealInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { refreshAlliance } from "./roster";
import { FOUND_COOLDOWN } from "./rules/balance";
import { waitUntil, type WayIn } from "./rules/cooldowns";
import type { Role } from "./rules/permissions";

/** When, in real time, a club's waits after leaving end. */
export async function loadWaits(reader: Reader, clubId: string): Promise<Record<WayIn, RealInstant | null>> {
  const { db, worldNow, runtime } = reader;
  const rows = await db.allianceDeparture.findMany({ where: { clubId, at: { gt: worldNow - FOUND_COOLDOWN } } });
  const departures = rows.map(({ kind, at }) => ({ kind, at: worldInstant(at) }));
  const end = (way: WayIn): RealInstant | null => {
    const until = waitUntil(departures, way, worldNow);
    return until === undefined ? null : toReal(runtime.timeline, until);
  };
  return { join: end("join"), found: end("found") };
}

export async function requireFreeTo(reader: Reader, way: WayIn, clubId: string): Promise<void> {
  if (await reader.db.allianceMember.count({ where: { clubId } })) throw refuse("alliance.alreadyMember");
  const until = (await loadWaits(reader, clubId))[way];
  if (until !== null) throw refuse("alliance.cooldown", { way, ...hoursAndMinutes(until - reader.now) });
}

/** Makes a club a member, which withdraws every application that it had out. */
export async function enrol(context: Context, allianceId: string, clubId: string, role: Role): Promise<void> {
  const { db, now } = context;
  await db.allianceMember.createMany({ data: { allianceId, clubId, role, joinedAt: new Date(now) } });
  const affected = await db.allianceMember.findMany({
    where: { OR: [{ allianceId }, { alliance: { applications: { some: { clubId } } } }] },
    select: { clubId: true },
  });
  await db.allianceApplication.deleteMany({ where: { clubId } });
  refreshAlliance(
    context,
    affected.map((member) => member.clubId),
  );
}
