import { sum } from "@/lib/platform/rules/numbers";
import { HALVES, MOST_COUNTED_A_HALF, PRIZE, SEATS } from "./balance";
import { ROUNDS } from "./institutions";
import type { BankedHalf } from "./state";

export const FIGURES = ["trades", "snatches", "points"] as const;
export type Figure = (typeof FIGURES)[number];

export type RoundFigures = Readonly<Record<Figure | "round", number>>;
/** Sums over people's seats, and how many halves those people played. */
export type PeopleFigures = RoundFigures & { readonly halves: number };

const byRound = (banked: readonly BankedHalf[]): [number, BankedHalf[]][] =>
  [...new Set(banked.map(({ round }) => round))].map((round) => [round, banked.filter((one) => one.round === round)]);

/** Seats count a trade twice, once on each side. */
function figuresOf(round: number, overSeats: (figure: Figure) => number): RoundFigures {
  return { round, trades: overSeats("trades") / 2, snatches: overSeats("snatches"), points: overSeats("points") };
}

/** What the whole table did in each round that it played. */
export function tableFigures(banked: readonly BankedHalf[]): RoundFigures[] {
  return byRound(banked).map(([round, halves]) =>
    figuresOf(round, (figure) => sum(halves.flatMap((one) => one[figure]))),
  );
}

export const pointsByRound = (banked: readonly BankedHalf[], seat: number): number[] =>
  byRound(banked).map(([, halves]) => sum(halves.map(({ points }) => points[seat] ?? 0)));

/** What a table adds to the world's figures: only the halves that a person played unaided. */
export function peopleFigures(banked: readonly BankedHalf[]): PeopleFigures[] {
  return byRound(banked).map(([round, halves]) => {
    const of = (figure: Figure): number[] =>
      halves.flatMap((one) => one[figure].filter((_, seat) => one.byPerson[seat]));
    const counted = (figure: Figure): number => sum(of(figure).map((value) => Math.min(value, MOST_COUNTED_A_HALF)));
    const points = of("points");
    return {
      round,
      halves: points.length,
      trades: counted("trades"),
      snatches: counted("snatches"),
      points: sum(points),
    };
  });
}

/** A round as three average people would play it. */
export const averageTable = (people: PeopleFigures): RoundFigures =>
  figuresOf(people.round, (figure) => (people[figure] * SEATS * HALVES) / people.halves);

/** The daily prize in hours of production. It grows with the club's own points, and with the whole table's. */
export function prizeHours(own: number, total: number): number {
  const par = PRIZE.par * HALVES * ROUNDS.length;
  return Math.min(PRIZE.mostHours, PRIZE.hours * (own / par) * (total / (par * SEATS)));
}
