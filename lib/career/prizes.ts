import { rewardMatch, rewardSeason } from "@/lib/ground";
import type { Context } from "@/lib/platform";
import { loadProgress } from "./progress";
import { outcomeFor } from "./rules/form";
import { standings } from "./rules/standings";

/** Pays the ground for the match just filed, and for the season if that was its last. */
export async function payPrizes(context: Context, clubId: string, fixtureId: number): Promise<void> {
  const { division, season, fixture: next } = await loadProgress(context.db, clubId);
  const rows = await context.db.fixture.findMany({ where: { clubId, season, id: next ? fixtureId : undefined } });
  const results = rows.flatMap(({ id, homeId: home, awayId: away, homeGoals, awayGoals }) =>
    homeGoals === null || awayGoals === null ? [] : [{ id, home, away, homeGoals, awayGoals }],
  );
  const own = results.find(({ id }) => id === fixtureId);
  if (own) await rewardMatch(context, clubId, { outcome: outcomeFor(clubId, own), atHome: own.home === clubId });
  if (next) return;
  const table = standings([...new Set(rows.map(({ homeId }) => homeId))], results);
  const position = table.findIndex(({ team }) => team === clubId) + 1;
  await rewardSeason(context, clubId, { division, position, teams: table.length });
}
