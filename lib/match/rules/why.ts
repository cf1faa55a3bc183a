import { maxBy, mean, sumBy } from "@/lib/platform/rules/numbers";
import type { MatchEvent } from "./events";
import { opponentOf, SIDES, type Side } from "./pitch";
import type { PlayerStatistics, Summary } from "./statistics";

type Kind =
  | "duel"
  | "duelTired"
  | "duelMisplaced"
  | "duelTiredMisplaced"
  | "outOfPosition"
  | "keeper"
  | "clinical"
  | "wasteful"
  | "chances"
  | "fewChances"
  | "setPieces"
  | "counters"
  | "crosses"
  | "penalty"
  | "redCard"
  | "lateLegs"
  | "substitute"
  | "ownGoal"
  | "woodwork"
  | "possession"
  | "shootOut";

/** One thing that shaped a match. Its text is the message named by `kind`. */
export interface Reason {
  kind: Kind;
  /** The side that it helped. */
  helped: Side;
  /** Roughly the goals that it was worth, to rank it by. */
  weight: number;
  playerId?: string;
  otherId?: string;
  /** Its figures: `count` out of, or against, `of`. */
  count: number;
  of: number;
}

interface Evidence {
  side: Side;
  own: Summary["statistics"][Side];
  rivals: Summary["statistics"][Side];
  events: readonly MatchEvent[];
  goals: Extract<MatchEvent, { type: "goal" }>[];
}
type Finding = Omit<Reason, "helped">;

/** Legs below which a man is spent, the gap in a side's legs that tells, and the minute from which it does. */
const LEGS = { spent: 45, gap: 4, lateMinute: 75 };
const DUEL = { fewestWon: 3, share: 0.6 };
/** Goals above or below what the chances were worth before it is a story. */
const LUCK = 0.9;

/** Roughly the goals that a whole match out of position costs. */
const MISPLACED_WEIGHT = 0.25;

/** For most of the time that he played. */
function isMisplaced({ minutes, minutesOutOfPosition }: PlayerStatistics): boolean {
  return minutesOutOfPosition * 2 > minutes;
}

/** Men out of position are a cause only when their side did not win. The one who fared worst is named. */
function positions({ own, rivals }: Evidence): Finding[] {
  const misplaced = rivals.players.filter(isMisplaced).sort((one, other) => one.rating - other.rating);
  const [worst] = misplaced;
  if (!worst || rivals.goals > own.goals) return [];
  const minutes = sumBy(misplaced, (player) => player.minutesOutOfPosition);
  const weight = (minutes / 90) * MISPLACED_WEIGHT;
  return [{ kind: "outOfPosition", weight, playerId: worst.playerId, count: misplaced.length, of: worst.rating }];
}

function duels({ side, events, rivals }: Evidence): Finding[] {
  const dribbles = events.filter((event) => event.type === "dribble").filter((event) => event.side === side);
  return dribbles.flatMap(({ playerId, opponentId }): Finding[] => {
    const meetings = dribbles.filter((other) => other.playerId === playerId && other.opponentId === opponentId);
    const count = meetings.filter(({ won }) => won).length;
    if (count < DUEL.fewestWon || count < meetings.length * DUEL.share) return [];
    const beaten = rivals.players.find((player) => player.playerId === opponentId);
    const tired = beaten && beaten.legs < LEGS.spent ? "Tired" : "";
    const misplaced = beaten && isMisplaced(beaten) ? "Misplaced" : "";
    return [
      {
        kind: `duel${tired}${misplaced}`,
        weight: count * 0.25,
        playerId,
        otherId: opponentId,
        count,
        of: meetings.length,
      },
    ];
  });
}

function chances({ own, rivals, side, events }: Evidence): Finding[] {
  const found: Finding[] = [];
  const edge = own.expectedGoals - rivals.expectedGoals;
  const kind = own.shots > rivals.shots ? "chances" : "fewChances";
  if (edge > 0) found.push({ kind, weight: edge, count: own.shots, of: rivals.shots });
  const scored = own.goals - rivals.ownGoals;
  if (scored - own.expectedGoals > LUCK)
    found.push({ kind: "clinical", weight: scored - own.expectedGoals, count: scored, of: own.expectedGoals });
  const conceded = rivals.goals - own.ownGoals;
  const spared = rivals.expectedGoals - conceded;
  const keeper = maxBy(own.players, ({ saves }) => saves);
  if (spared > LUCK && keeper.saves * 3 >= rivals.shots)
    found.push({
      kind: "keeper",
      weight: spared,
      playerId: keeper.playerId,
      count: keeper.saves,
      of: rivals.shotsOnTarget,
    });
  else if (spared > LUCK) found.push({ kind: "wasteful", weight: spared, count: conceded, of: rivals.expectedGoals });
  const posts = events.filter(
    (event) => event.type === "shot" && event.side !== side && event.outcome === "woodwork",
  ).length;
  if (posts > 0) found.push({ kind: "woodwork", weight: posts * 0.35, count: posts, of: 0 });
  if (own.possession > rivals.possession)
    found.push({
      kind: "possession",
      weight: (own.possession - 50) / 30,
      count: own.possession,
      of: own.passesCompleted,
    });
  return found;
}

function origins({ goals }: Evidence): Finding[] {
  const ways = { setPieces: ["corner", "freeKick"], counters: ["counter"], crosses: ["cross"] };
  return (["setPieces", "counters", "crosses"] as const).flatMap((kind) => {
    const count = goals.filter(({ origin }) => ways[kind].includes(origin)).length;
    return count > 0 ? [{ kind, weight: count * 0.6, count, of: goals.length }] : [];
  });
}

function incidents({ side, events, goals, own }: Evidence): Finding[] {
  return events.flatMap((event): Finding[] => {
    if (!("playerId" in event) || !event.playerId) return [];
    const { playerId, minute } = event;
    const later = goals.filter(({ tick }) => tick > event.tick);
    if (event.type === "card" && event.card !== "yellow" && event.side !== side)
      return [
        {
          kind: "redCard",
          weight: Math.max(0, 90 - minute) / 90 + later.length * 0.5,
          playerId,
          count: later.length,
          of: minute,
        },
      ];
    if (event.type === "foul" && event.penalty && event.side !== side && later[0]?.origin === "penalty")
      return [{ kind: "penalty", weight: 0.8, playerId, otherId: event.victimId, count: 1, of: minute }];
    if (event.type !== "goal" || event.side !== side) return [];
    if (event.ownGoal) return [{ kind: "ownGoal", weight: 0.9, playerId, count: 1, of: minute }];
    const isSubstitute = own.players.some((player) => player.playerId === playerId && !player.started);
    return isSubstitute ? [{ kind: "substitute", weight: 0.7, playerId, count: 1, of: minute }] : [];
  });
}

function legs({ goals, own, rivals }: Evidence): Finding[] {
  const [ours = 0, theirs = 0] = [own, rivals].map(({ players }) => mean(players.map((player) => player.legs)));
  const count = goals.filter(({ minute }) => minute >= LEGS.lateMinute).length;
  return count > 0 && ours - theirs >= LEGS.gap
    ? [{ kind: "lateLegs", weight: count * 0.7, count, of: LEGS.lateMinute }]
    : [];
}

/** What helped the losers did not decide the match, so it has to be this much bigger to be told. */
const LOSERS_DISCOUNT = 0.5;

/** Up to three things that decided a match, the weightiest first, all read from its own events and statistics. */
export function whyOf(events: readonly MatchEvent[], { statistics, score, shootOut }: Summary): Reason[] {
  const reasons = SIDES.flatMap((side) => {
    const other = opponentOf(side);
    const goals = events.filter((event) => event.type === "goal").filter((goal) => goal.side === side);
    const evidence = { side, own: statistics[side], rivals: statistics[other], events, goals };
    const share = score[side] < score[other] ? LOSERS_DISCOUNT : 1;
    const wonOnPenalties: Finding[] =
      shootOut && shootOut[side] > shootOut[other]
        ? [{ kind: "shootOut", weight: Infinity, count: shootOut[side], of: shootOut[other] }]
        : [];
    return [
      ...wonOnPenalties,
      ...[duels, positions, chances, origins, incidents, legs].flatMap((find) => find(evidence)),
    ].map((finding) => ({ ...finding, helped: side, weight: finding.weight * share }));
  }).sort((one, other) => other.weight - one.weight);
  const isFirstOfItsKind = ({ kind, helped }: Reason, at: number): boolean =>
    reasons.findIndex((reason) => reason.kind === kind && reason.helped === helped) === at;
  return reasons.filter(isFirstOfItsKind).slice(0, 3);
}
