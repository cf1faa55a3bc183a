import type { MatchEvent } from "@/lib/match/rules/events";
import { teamSheet, type TeamSheet } from "@/lib/match/rules/sheet";
import type { Summary } from "@/lib/match/rules/statistics";
import type { Random } from "@/lib/platform/rules/random";
import { asHeIsToday } from "@/lib/squad/rules/body";
import { familiarityWith, tacticalFamiliarity } from "@/lib/squad/rules/familiarity";
import { restrictLineup } from "@/lib/squad/rules/lineup-operations";
import { assistantLineup } from "@/lib/squad/rules/matchday";
import { happinessOf } from "@/lib/squad/rules/mood";
import { withStandIns } from "@/lib/squad/rules/recruits";
import { objectionToLineup, type MatchKind } from "@/lib/squad/rules/selection";
import type { SquadState } from "@/lib/squad/rules/state";
import { selectable } from "./selectable";

/**
 * The squad with a line-up that can take the field, whatever has happened since the coach chose his. If too few of the
 * list are left, the delegate rings the rest of the squad, and then his friends.
 */
export function fitForMatch(squad: SquadState, kind: MatchKind, callUp: readonly string[], random: Random): SquadState {
  if (!objectionToLineup(squad.lineup, squad.players, callUp.length > 0 ? callUp : undefined, kind)) return squad;
  const enough = withStandIns(squad, kind, random);
  return { ...enough, lineup: restrictLineup(enough.lineup, selectable(enough.players, kind, callUp)) };
}

export function pickedByAssistant(squad: SquadState, kind: MatchKind, random: Random): SquadState {
  const enough = withStandIns(squad, kind, random);
  return { ...enough, lineup: assistantLineup(enough, kind) };
}

/** The side as it turns up today: its legs, its mood, and how well it knows what it is asked to do. */
export function sheetOf({ players, lineup, familiarity }: SquadState, coach: TeamSheet["coach"]): TeamSheet {
  const sheet = teamSheet(players.map(asHeIsToday), lineup, coach);
  const today = new Map(players.map((one) => [one.id, { fatigue: one.life.fatigue, mood: happinessOf(one) }]));
  const drilled = {
    tactical: tacticalFamiliarity(familiarity, lineup),
    setPieces: familiarityWith(familiarity, "setPieces", lineup),
  };
  return {
    ...sheet,
    familiarity: drilled,
    habits: familiarity,
    players: sheet.players.map((player) => ({ ...player, ...today.get(player.id) })),
  };
}

export interface Score {
  readonly homeGoals: number;
  readonly awayGoals: number;
  readonly shootOut: number[];
  readonly scorerIds: string[];
}

export function scoreOf({ score, shootOut, forfeitedBy }: Summary, events: readonly MatchEvent[]): Score {
  const scorerIds = events.flatMap((event) => (event.type === "goal" && !event.ownGoal ? [event.playerId] : []));
  return {
    homeGoals: score.home,
    awayGoals: score.away,
    shootOut: shootOut ? [shootOut.home, shootOut.away] : [],
    scorerIds: forfeitedBy ? [] : scorerIds,
  };
}
