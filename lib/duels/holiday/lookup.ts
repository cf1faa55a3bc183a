import type { Db, Reader } from "@/lib/platform";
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
