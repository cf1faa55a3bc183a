import { refuse, type Db, type Reader } from "@/lib/platform";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { startOf, type Holiday } from "../rules/holiday/dates";

export async function latestHoliday(db: Db, clubId: string): Promise<Holiday | null> {
  const row = await db.holiday.findUnique({ where: { clubId } });
  return row && { startsAt: worldInstant(row.startsAt), endsAt: worldInstant(row.endsAt) };
}

/** When a holiday declared now would begin. */
export async function earliestStart({ db, worldNow }: Reader, clubId: string): Promise<WorldInstant> {
  const { _max } = await db.ground.aggregate({ where: { clubId }, _max: { attackUntil: true } });
  return startOf(worldNow, _max.attackUntil);
}

/**
 * Supporters who would arrive during a declared holiday, their own club's or the other's, are stopped before they set
 * out. Those already on the road when it was declared delay it instead.
 */
export async function requireNoHolidayAt(
  { db }: Reader,
  at: WorldInstant,
  clubId: string,
  hostId: string | null,
): Promise<void> {
  const holiday = await db.holiday.findFirst({
    where: { clubId: { in: [clubId, hostId ?? clubId] }, startsAt: { lte: at }, endsAt: { gt: at } },
  });
  if (holiday) throw refuse("holiday.wouldArriveLate", { whose: holiday.clubId === clubId ? "own" : "theirs" });
}
