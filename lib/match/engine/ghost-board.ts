import { conditionHolds, ghostOrder, type GhostFacts } from "../rules/ghost-board";
import type { GhostAction } from "../rules/ghost-rule";
import { HALF_MINUTES } from "../rules/pitch";
import { changeLineup, sameLineup, situation } from "./changes";
import { secondOf } from "./clock";
import type { Match, Team } from "./model";
import { record } from "./record";
import { makeCall } from "./touchline";

/** At a dead ball the assistant goes down the board, and acts once on each rule whose conditions all hold. */
export function readGhostBoard(match: Match, team: Team): void {
  const { dugout, sheet, side } = team;
  if (!dugout.absent || !sheet.ghostBoard) return;
  for (const [rule, { conditions, action }] of sheet.ghostBoard.entries()) {
    if (dugout.rulesDone & (1 << rule)) continue;
    const facts = factsOf(match, team);
    if (!conditions.every((condition) => conditionHolds(condition, facts))) continue;
    const outcome = act(match, team, action);
    if (!outcome) continue;
    dugout.rulesDone |= 1 << rule;
    record(match, { type: "ghostRule", side, rule, outcome });
  }
}

/** Null while a chalk order waits for the bar to refill. */
function act(match: Match, team: Team, action: GhostAction): "fired" | "skipped" | null {
  if (action.type === "chalk") {
    const problem = makeCall(match, team, action);
    return problem === "noChalk" ? null : problem ? "skipped" : "fired";
  }
  const order = ghostOrder(action, situation(match, team), team.sheet.players);
  if (!order || sameLineup(order, team.lineup)) return "skipped";
  changeLineup(match, team, order);
  return "fired";
}

function factsOf(match: Match, team: Team): GhostFacts {
  const reds = ({ squad }: Team): number => squad.filter(({ sentOff }) => sentOff).length;
  return {
    minute: Math.min(HALF_MINUTES[match.half].to, Math.floor(secondOf(match) / 60) + 1),
    lead: team.score - team.rivals.score,
    reds: { ours: reds(team), theirs: reds(team.rivals) },
    rivalFormation: team.rivals.lineup.formation,
    playing(playerId) {
      const player = team.players.find(({ sheet }) => sheet.id === playerId);
      return player && { legs: player.legs * 100, booked: player.counts.yellows > 0 };
    },
  };
}
