import { opponentOf, type Side } from "@/lib/match/rules/pitch";
import type { Summary } from "@/lib/match/rules/statistics";
import type { Random } from "@/lib/platform/rules/random";
import { afterMatch, reactToCallUp } from "@/lib/squad/rules/matchday";
import type { MatchKind } from "@/lib/squad/rules/selection";
import { endWeek } from "@/lib/squad/rules/week";
import { safePlan } from "@/lib/training/rules/assistant";
import { runSession } from "@/lib/training/rules/session";
import { RIVAL_STAFF, TRAINING_DAYS } from "./balance";
import { kindOf } from "./calendar";
import { winnerOf, type Played } from "./results";
import type { Rival } from "./rivals";
import type { Outcome } from "./standings";
import { namedIn } from "./selectable";
import { pickedByAssistant } from "./team";

/** One side's part in a match. */
export interface Outing {
  readonly kind: MatchKind;
  readonly outcome: Outcome;
  readonly goalsFor: number;
  readonly goalsAgainst: number;
  readonly players: Parameters<typeof afterMatch>[1]["players"];
}

export function outingOf(played: Played, summary: Summary, side: Side): Outing {
  const winner = winnerOf(played);
  const outcome = winner === null ? "draw" : winner === played[side] ? "win" : "loss";
  const [goalsFor, goalsAgainst] = [summary.score[side], summary.score[opponentOf(side)]];
  return { kind: kindOf(played.matchday), outcome, goalsFor, goalsAgainst, players: summary.statistics[side].players };
}

/** From a rival's Sunday, with or without a match, to the eve of its next: by the same rules as the coach's squad. */
export function liveWeek(rival: Rival, outing: Outing | undefined, random: Random): Rival {
  let { squad } = rival;
  if (outing) {
    const calledIds = namedIn(squad.lineup);
    squad = afterMatch(reactToCallUp(squad, calledIds, outing.kind), { ...outing, calledIds, random });
  }
  squad = endWeek(squad);
  for (const { day } of TRAINING_DAYS) {
    squad = runSession(squad, safePlan(squad)[day], { day, random, staff: RIVAL_STAFF }).state;
  }
  return { ...rival, squad: pickedByAssistant(squad, "league", random) };
}
