import { budgetOf, employ } from "@/lib/career/rules/books/budget";
import type { Stage } from "@/lib/career/rules/scenes/story";
import { pickedByAssistant } from "@/lib/career/rules/team";
import type { Random } from "@/lib/platform/rules/random";
import { SLOTS } from "@/lib/squad/rules/formations";
import { mean } from "@/lib/squad/rules/life";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";
import { positionRating } from "@/lib/squad/rules/ratings";
import { withStandIns } from "@/lib/squad/rules/recruits";
import { eligible, type MatchKind } from "@/lib/squad/rules/selection";
import type { SquadState } from "@/lib/squad/rules/state";
import { assistantPlan } from "@/lib/training/rules/assistant";
import type { SessionPlan, WeekPlan } from "@/lib/training/rules/plan";

export const COACH_NAMES = ["assistant", "careful", "harsh"] as const;
export type CoachName = (typeof COACH_NAMES)[number];

/** The decisions that a person would make on the screens. */
interface Coach {
  manage(stage: Stage): Stage;
  plan(squad: SquadState, week: number): WeekPlan;
  pick(stage: Stage, kind: MatchKind, random: Random): SquadState;
}

const ROTA: readonly SessionPlan["blocks"][] = [
  ["positionalAttack", "attackingTransition"],
  ["defence", "defensiveTransition"],
  ["positionalAttack", "physical"],
  ["defence", "attackingTransition"],
];
const TIRED = 30;
const HARSH_BENCH = 3;

const careful: Coach = {
  manage(stage) {
    const hire = (books: Stage["books"], job: "keeperCoach" | "physio"): Stage["books"] => {
      const hired = employ(books, job, true);
      return budgetOf(hired).left >= 0 ? hired : books;
    };
    return { ...stage, books: hire(hire(stage.books, "keeperCoach"), "physio") };
  },
  plan({ players }, week) {
    const isTired = mean(players.map(({ life }) => life.fatigue)) >= TIRED;
    const session = (turn: number, intensity: SessionPlan["intensity"]): SessionPlan => ({
      intensity,
      blocks: ROTA[turn % ROTA.length] ?? ["complete"],
    });
    return [session(2 * week, isTired ? "medium" : "high"), session(2 * week + 1, isTired ? "low" : "medium")];
  },
  pick({ squad, story }, kind, random) {
    const promised = story.promises.flatMap(({ player }) => player?.id ?? []);
    return promised.reduce((picked, id) => withStarter(picked, id, kind), pickedByAssistant(squad, kind, random));
  },
};

/** Starts a player in the place that suits him best, if he is available. */
function withStarter(squad: SquadState, playerId: string, kind: MatchKind): SquadState {
  const { lineup } = squad;
  const player = eligible(squad.players, kind).find(({ id }) => id === playerId);
  if (!player || lineup.eleven.includes(playerId)) return squad;
  const ratings = SLOTS[lineup.formation].map(({ position }) => positionRating(player, position));
  const displaced = lineup.eleven[ratings.indexOf(Math.max(...ratings))] ?? playerId;
  return { ...squad, lineup: swapPlayers(lineup, playerId, displaced) };
}

const FLAT_OUT: SessionPlan = { intensity: "high", blocks: ["physical", "attackingTransition"] };

export const COACHES: Record<CoachName, Coach> = {
  assistant: {
    manage: (stage) => stage,
    plan: assistantPlan,
    pick: ({ squad }, kind, random) => pickedByAssistant(squad, kind, random),
  },
  careful,
  harsh: {
    manage: (stage) => stage,
    plan: () => [FLAT_OUT, FLAT_OUT],
    pick({ squad }, kind, random) {
      const enough = withStandIns(squad, kind, random);
      const lineup = pickLineup(eligible(enough.players, kind), enough.lineup);
      return { ...enough, lineup: { ...lineup, bench: lineup.bench.slice(0, HARSH_BENCH) } };
    },
  },
};
