import { FORM_LENGTH } from "./balance";
import { outcomeOf, type Outcome, type Result } from "./standings";

export function outcomeFor(team: string, { home, homeGoals, awayGoals }: Result): Outcome {
  return home === team ? outcomeOf(homeGoals, awayGoals) : outcomeOf(awayGoals, homeGoals);
}

/** A team's latest outcomes, oldest first, from results in the order they were played. */
export function formOf(team: string, results: readonly Result[]): Outcome[] {
  return results
    .filter(({ home, away }) => home === team || away === team)
    .slice(-FORM_LENGTH)
    .map((result) => outcomeFor(team, result));
}
