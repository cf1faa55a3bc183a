import type { Db } from "@/lib/platform";
import { populationOf } from "./rules/estate";

/** The population of all of each club's grounds. */
export async function populationsOf(db: Db, clubIds: readonly string[]): Promise<Map<string, number>> {
  const grounds = await db.ground.findMany({
    where: { clubId: { in: [...clubIds] } },
    select: { clubId: true, buildings: { select: { kind: true, level: true } } },
  });
  const totals = new Map<string, number>();
  for (const ground of grounds) totals.set(ground.clubId, (totals.get(ground.clubId) ?? 0) + populationOf(ground));
  return totals;
}
