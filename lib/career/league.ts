import { loadBadge } from "@/lib/clubs";
import type { Db } from "@/lib/platform";
import type { Progress } from "./progress";
import type { Played } from "./rules/results";
import type { Season } from "./rules/season";

interface FixtureRow {
  readonly matchday: number;
  readonly homeId: string;
  readonly awayId: string;
  readonly homeGoals: number | null;
  readonly awayGoals: number | null;
  readonly shootOut: readonly number[];
}

export function playedOf({ matchday, homeId, awayId, homeGoals, awayGoals, shootOut }: FixtureRow): Played | null {
  if (homeGoals === null || awayGoals === null) return null;
  return { matchday, home: homeId, away: awayId, homeGoals, awayGoals, shootOut };
}

/** The order that settles a tie which nothing else does. */
export function alphabetical<Team extends { readonly name: string }>(teams: readonly Team[]): Team[] {
  return [...teams].sort((one, other) => one.name.localeCompare(other.name, "ca"));
}

/** The present season, with every result that has been filed: secret ones too, so it is not for views. */
export async function loadSeason(db: Db, { clubId, season, division }: Progress): Promise<Season> {
  const rivals = await db.rival.findMany({ where: { clubId }, select: { id: true, name: true } });
  const rows = await db.fixture.findMany({ where: { clubId, season }, orderBy: { matchday: "asc" } });
  const teamIds = alphabetical([await loadBadge(db, clubId), ...rivals]).map(({ id }) => id);
  return { division, teamIds, played: rows.flatMap((row) => playedOf(row) ?? []) };
}
