import { CHEATS } from "./cheats";
import type { Resident } from "./town";

export interface Count {
  accounts: number;
  flagged: number;
}

/**
 * Counts a population's accounts by kind. A cheat's account counts as found only when it is flagged with
 * another of the same owner, and an honest one as flagged whoever it is flagged with.
 */
export function countsOf(
  residents: readonly Resident[],
  flags: readonly { firstId: string; secondId: string }[],
): Map<string, Count> {
  const counts = new Map<string, Count>();
  const owners = new Map(residents.map(({ id, ownerId }) => [id, ownerId]));
  const idsIn = (pairs: typeof flags): Set<string> => new Set(pairs.flatMap((pair) => [pair.firstId, pair.secondId]));
  const flagged = idsIn(flags);
  const found = idsIn(flags.filter(({ firstId, secondId }) => owners.get(firstId) === owners.get(secondId)));
  for (const { id, kind } of residents) {
    for (const row of kind in CHEATS ? [kind] : [kind, "all honest"]) {
      const count = counts.get(row) ?? { accounts: 0, flagged: 0 };
      const isFlagged = (kind in CHEATS ? found : flagged).has(id);
      counts.set(row, { accounts: count.accounts + 1, flagged: count.flagged + Number(isFlagged) });
    }
  }
  return counts;
}
