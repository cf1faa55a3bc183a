import type { Db } from "@/lib/platform";
import type { Pairing } from "./rules/schedule";

export async function fileFixtures(
  db: Db,
  { clubId, season }: { clubId: string; season: number },
  pairings: readonly Pairing<string>[],
): Promise<void> {
  if (pairings.length === 0) return;
  const data = pairings.map(({ matchday, home, away }) => ({ clubId, season, matchday, homeId: home, awayId: away }));
  await db.fixture.createMany({ data });
}
