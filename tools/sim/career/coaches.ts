import type { PaidPost } from "@/lib/career/rules/books/balance";
import { budgetOf, employ, withNoticeServed } from "@/lib/career/rules/books/budget";
import type { Showing, Stage } from "@/lib/career/rules/scenes/story";
import { firstAnswer } from "@/lib/career/rules/scenes/walk";
import { pickedByAssistant } from "@/lib/career/rules/team";
import type { TeamSheet } from "@/lib/match/rules/sheet";
import { mean, sum } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { SLOTS } from "@/lib/squad/rules/formations";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { pickLineup } from "@/lib/squad/rules/pick-lineup";
import { positionRating } from "@/lib/squad/rules/ratings";
import { withStandIns } from "@/lib/squad/rules/recruits";
import { eligible, type MatchKind } from "@/lib/squad/rules/selection";
import type { SquadState } from "@/lib/squad/rules/state";
import { assistantPlan } from "@/lib/training/rules/assistant";
import type { SessionPlan, WeekPlan } from "@/lib/training/rules/plan";
import { byTaste } from "./tastes";

export const COACH_NAMES = ["assistant", "careful", "harsh"] as const;
export type CoachName = (typeof COACH_NAMES)[number];

/** The decisions that a person would make on the screens. */
interface Coach {
  /** One who skips to the result makes no changes, as a "person" whom nobody is playing. */
  readonly inMatch: TeamSheet["coach"];
  answer(showing: Showing): string;
  manage(stage: Stage): Stage;
  plan(squad: SquadState, week: number): WeekPlan;
  pick(stage: Stage, kind: MatchKind, random: Random): SquadState;
}

const ROTA: readonly SessionPlan["blocks"][] = [
  ["positionalAttack", "attackingTransition"],
  ["defence", "defensiveTransition"],
  ["positionalAttack", "physical"],
  ["setPieces", "defensiveTransition"],
];
const EXTRA_STAFF = ["keeperCoach", "physio"] as const;
const TIRED = 30;
const HARSH_BENCH = 3;

/** He leaves room in the budget for any player who may yet ask to be paid from it. */
function hireIfAffordable(books: Stage["books"], job: PaidPost): Stage["books"] {
  const hired = employ(books, job, true);
  const unpaid = Object.values(books.compensations).filter(({ payer }) => payer === "nobody");
  return budgetOf(withNoticeServed(hired)).left >= sum(unpaid.map(({ amount }) => amount)) ? hired : books;
}

const careful: Coach = {
  inMatch: "computer",
  answer: byTaste({ mood: 1.25, authority: 1, fatigue: -0.5 }),
  manage(stage) {
    const without = EXTRA_STAFF.reduce((books, job) => employ(books, job, false), stage.books);
    return { ...stage, books: EXTRA_STAFF.reduce(hireIfAffordable, without) };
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
    inMatch: "person",
    answer: firstAnswer,
    manage: (stage) => stage,
    plan: assistantPlan,
    pick: ({ squad }, kind, random) => pickedByAssistant(squad, kind, random),
  },
  careful,
  harsh: {
    inMatch: "person",
    answer: byTaste({ mood: -2, authority: 1, fatigue: 1 }),
    manage: (stage) => stage,
    plan: () => [FLAT_OUT, FLAT_OUT],
    pick({ squad }, kind, random) {
      const enough = withStandIns(squad, kind, random);
      const lineup = pickLineup(eligible(enough.players, kind), enough.lineup);
      return { ...enough, lineup: { ...lineup, bench: lineup.bench.slice(0, HARSH_BENCH) } };
    },
  },
};
