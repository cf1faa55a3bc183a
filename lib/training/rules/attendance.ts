import { maxBy } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { happinessOf } from "@/lib/squad/rules/mood";
import { modifier } from "@/lib/squad/rules/personalities";
import { ATTENDANCE } from "./balance";

export const EXCUSES = ["injured", "away", "job", "family", "slacking", "sulking", "rain"] as const;
export type Excuse = (typeof EXCUSES)[number];

/** Jobs that run into the evening, or start before dawn. */
// prettier-ignore
const SHIFT_JOBS: readonly SquadPlayer["job"][] = [
  "baker", "nurse", "waiter", "cook", "busDriver", "firefighter", "taxiDriver", "weddingDj",
];

/** Each thing that could keep him away, with its chance. */
function obstacles(player: SquadPlayer, isRaining: boolean): [Excuse, number][] {
  const { injury, weeksAway, authority } = player.life;
  if (injury) return [["injured", 1]];
  if (weeksAway > 0) return [["away", 1]];
  const keenness = modifier(player, "intensity") + modifier(player, "quality");
  const slacking = Math.max(0, ATTENDANCE.slacking - keenness * ATTENDANCE.slackingAStep);
  const shortOf = (value: number): number => Math.max(0, ATTENDANCE.contentFrom - value);
  return [
    ["job", SHIFT_JOBS.includes(player.job) ? ATTENDANCE.shiftJob : ATTENDANCE.job],
    ["family", ATTENDANCE.family],
    ["slacking", slacking],
    ["sulking", (shortOf(happinessOf(player)) + shortOf(authority)) * ATTENDANCE.sulking],
    ["rain", isRaining ? ATTENDANCE.rain : 0],
  ];
}

/** The chance that he comes on a dry night, and what is likeliest to keep him away. */
export function outlook(player: SquadPlayer): { chance: number; excuse: Excuse } {
  const risks = obstacles(player, false);
  const [excuse] = maxBy(risks, ([, risk]) => risk);
  return { chance: risks.reduce((chance, [, risk]) => chance * (1 - risk), 1), excuse };
}

export function drawExcuse(player: SquadPlayer, isRaining: boolean, random: Random): Excuse | undefined {
  return obstacles(player, isRaining).find(([, risk]) => random.chance(risk))?.[0];
}
