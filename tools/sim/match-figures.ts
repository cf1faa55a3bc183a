import type { MatchResult } from "@/lib/match/engine";
import type { MatchEvent } from "@/lib/match/rules/events";
import { PITCH } from "@/lib/match/rules/pitch";
import type { Counts } from "@/lib/match/rules/statistics";

export const BANDED_DIVISIONS = ["quarta", "elit"] as const;
type BandedDivision = (typeof BANDED_DIVISIONS)[number];
type Measure = (result: MatchResult) => number;
type Band = readonly [number, number];

interface Figure {
  name: string;
  measure: Measure;
  /** With this, the figure is a percentage of it; without, an average a match. */
  outOf?: Measure;
  /** Quarta's, then Lliga Elit's. */
  bands?: readonly [Band, Band];
  /** Spain's eighth tier, then its sixth; or one figure from the professional leagues, where amateurs have none. */
  real?: readonly [number, number] | number;
}

type Goal = Extract<MatchEvent, { type: "goal" }>;

const both =
  (name: keyof Counts | "corners"): Measure =>
  ({ statistics }) =>
    statistics.home[name] + statistics.away[name];
const goalsThat =
  (test: (goal: Goal) => boolean): Measure =>
  ({ events }) =>
    events.filter((event) => event.type === "goal" && test(event)).length;
const scoreIs =
  (test: (home: number, away: number) => boolean): Measure =>
  ({ score }) =>
    Number(test(score.home, score.away));
const penalties: Measure = ({ events }) => events.filter((event) => event.type === "foul" && event.penalty).length;
const goals = both("goals");
const played: Measure = () => 1;
const outsideBox = ({ place }: Goal): boolean =>
  place.x < PITCH.length - PITCH.boxDepth || Math.abs(place.y - PITCH.width / 2) > PITCH.boxWidth / 2;

// prettier-ignore
const FIGURES: readonly Figure[] = [
  { name: "goals", measure: goals, bands: [[3.6, 4.5], [2.6, 3.2]], real: [3.93, 2.87] },
  { name: "home wins", measure: scoreIs((h, a) => h > a), outOf: played, bands: [[42, 50], [39, 47]], real: [46, 41] },
  { name: "draws", measure: scoreIs((h, a) => h === a), outOf: played, bands: [[14, 22], [21, 29]], real: [18, 25] },
  { name: "yellow cards", measure: both("yellows"), bands: [[5, 7.5], [5, 7.5]], real: [6.2, 6.62] },
  { name: "red cards", measure: both("reds"), bands: [[0.3, 0.7], [0.3, 0.7]], real: [0.51, 0.51] },
  { name: "shots", measure: both("shots"), bands: [[20, 32], [18, 28]], real: 24.3 },
  { name: "corners", measure: both("corners"), bands: [[7, 13], [7, 13]], real: 9.5 },
  { name: "fouls", measure: both("fouls"), bands: [[20, 34], [20, 34]], real: 25.6 },
  { name: "offsides", measure: both("offsides"), bands: [[2, 7], [2, 7]], real: 4.3 },
  { name: "passes", measure: both("passes"), bands: [[450, 800], [550, 900]], real: 857 },
  { name: "passes completed", measure: both("passesCompleted"), outOf: both("passes"),
    bands: [[58, 75], [68, 82]], real: 82.8 },
  { name: "away wins", measure: scoreIs((h, a) => h < a), outOf: played, real: [36, 34] },
  { name: "goalless", measure: scoreIs((h, a) => h + a === 0), outOf: played, real: [2.7, 6.9] },
  { name: "shots on target", measure: both("shotsOnTarget"), real: 8.4 },
  { name: "penalties", measure: penalties, real: 0.3 },
  { name: "penalties scored", measure: goalsThat((goal) => goal.origin === "penalty"), outOf: penalties, real: 72.6 },
  { name: "goals from corners", measure: goalsThat((goal) => goal.origin === "corner"), outOf: goals, real: 10.3 },
  { name: "headed goals", measure: goalsThat((goal) => goal.header), outOf: goals, real: 16.6 },
  { name: "goals from outside the box", measure: goalsThat(outsideBox), outOf: goals, real: 12.9 },
  { name: "second-half goals", measure: goalsThat((goal) => goal.half === 2), outOf: goals },
];

/** Running totals of a set of matches, both sides together. */
export class MatchFigures {
  private readonly totals = FIGURES.map((figure) => ({ figure, sum: 0, outOf: 0 }));

  add(result: MatchResult): void {
    for (const total of this.totals) {
      total.sum += total.figure.measure(result);
      total.outOf += (total.figure.outOf ?? played)(result);
    }
  }

  table(division: BandedDivision): string {
    const column = division === "quarta" ? 0 : 1;
    const rows = this.totals.map(({ figure, sum, outOf }) => {
      const value = (sum / Math.max(1, outOf)) * (figure.outOf ? 100 : 1);
      const band = figure.bands?.[column];
      return row(
        figure.outOf ? `${figure.name} (%)` : figure.name,
        value.toFixed(value < 10 ? 2 : 1),
        band ? band.join(" to ") : "",
        band ? (value >= band[0] && value <= band[1] ? "inside" : "OUTSIDE") : "",
        typeof figure.real === "number" ? `${figure.real} *` : String(figure.real?.[column] ?? ""),
      );
    });
    const note = `Real: Spain's ${column === 0 ? "eighth" : "sixth"} tier, or * the professional leagues.`;
    return [row("a match, both sides", "engine", "band", "", "real"), ...rows, "", note].join("\n");
  }
}

function row(name: string, value: string, band: string, verdict: string, real: string): string {
  return `${name.padEnd(31)}${value.padStart(7)}   ${band.padEnd(12)}${verdict.padEnd(9)}${real}`.trimEnd();
}
