import type { Db } from "@/lib/platform";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";

interface Holiday {
  readonly startsAt: WorldInstant;
  readonly endsAt: WorldInstant;
}

/** Those of the clubs that are on holiday at a moment. One that is declared and has not begun doesn't count. */
export async function holidaysOf(db: Db, clubIds: readonly string[], at: WorldInstant): Promise<Map<string, Holiday>> {
  const rows = await db.holiday.findMany({
    where: { clubId: { in: [...clubIds] }, startsAt: { lte: at }, endsAt: { gt: at } },
  });
  return new Map(
    rows.map(({ clubId, startsAt, endsAt }) => [
      clubId,
      { startsAt: worldInstant(startsAt), endsAt: worldInstant(endsAt) },
    ]),
  );
}
