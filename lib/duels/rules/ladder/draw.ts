import { DIVISIONS, LEAGUE_SIZE, type Division } from "./balance";

export interface DrawnLeague {
  readonly division: Division;
  readonly number: number;
  readonly clubIds: readonly string[];
}

/** As few leagues as will hold them, as even as can be, with neighbours in the list together. */
function split(clubIds: readonly string[]): string[][] {
  const count = Math.ceil(clubIds.length / LEAGUE_SIZE);
  const edge = (index: number): number => Math.ceil((index * clubIds.length) / count);
  return Array.from({ length: count }, (_, index) => clubIds.slice(edge(index), edge(index + 1)));
}

/** How many computer clubs each league gets. Where there are too few, the smallest leagues are topped up first. */
function shareOut(sizes: readonly number[], computers: number): number[] {
  let left = computers;
  const shares = sizes.map(() => 0);
  for (let size = 1; size < LEAGUE_SIZE; size++) {
    for (const [index, people] of sizes.entries()) {
      if (people > size || left === 0) continue;
      shares[index] = size + 1 - people;
      left--;
    }
  }
  return shares;
}

/**
 * Draws a season's leagues from people and computer clubs, each listed strongest first. Computer clubs fill the spare
 * places from Platinum down, and those left over wait in Bronze leagues of their own, for newcomers.
 */
export function drawLeagues(
  people: readonly { readonly clubId: string; readonly division: Division }[],
  computerIds: readonly string[],
): DrawnLeague[] {
  const peopled = DIVISIONS.toReversed().flatMap((division) => {
    const clubIds = people.filter((club) => club.division === division).map(({ clubId }) => clubId);
    return split(clubIds).map((group) => ({ division, clubIds: group }));
  });
  const waiting = [...computerIds];
  const shares = shareOut(
    peopled.map(({ clubIds }) => clubIds.length),
    waiting.length,
  );
  for (const [index, league] of peopled.entries()) league.clubIds.push(...waiting.splice(0, shares[index]));
  const leagues = [...peopled];
  while (waiting.length > 0) leagues.push({ division: "bronze", clubIds: waiting.splice(0, LEAGUE_SIZE) });
  return DIVISIONS.flatMap((division) =>
    leagues.filter((league) => league.division === division).map((league, index) => ({ ...league, number: index + 1 })),
  );
}
