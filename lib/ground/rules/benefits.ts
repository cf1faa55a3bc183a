import { DIVISIONS, type Division } from "@/lib/squad/rules/balance";
import {
  DEFENCE_PERCENT_A_LEVEL,
  FIRST_GATE_MONEY,
  GROWTH,
  HEALING_PERCENT_A_LEVEL,
  PRIZE_A_PLACE,
  PRIZE_RISE_A_DIVISION,
  RECOVERY,
  TRAINING_PERCENT_A_LEVEL,
} from "./balance";
import { lookOf } from "./buildings";
import { atLevel } from "./estate";

export const gateMoneyAt = (stadium: number): number => atLevel(FIRST_GATE_MONEY, GROWTH.output, stadium);
/** What the Stadium adds to the defence of the stands. */
export const defencePercentAt = (stadium: number): number => stadium * DEFENCE_PERCENT_A_LEVEL;
export const drillPlacesAt = (gym: number): number => (gym === 0 ? 0 : gym + 1);
export const trainingPercentAt = (gym: number): number => gym * TRAINING_PERCENT_A_LEVEL;
/** A bed comes with each new look. */
export const bedsAt = (clinic: number): number => (clinic === 0 ? 0 : lookOf(clinic) + 1);
export const healingPercentAt = (clinic: number): number => clinic * HEALING_PERCENT_A_LEVEL;
/** The strain that fades in an hour. */
export const recoveryAt = (cafe: number): number => RECOVERY.strainAnHour + cafe * RECOVERY.moreACafeLevel;

export function seasonPrize(division: Division, position: number, teams: number): number {
  return Math.round((teams + 1 - position) * PRIZE_A_PLACE * (1 + DIVISIONS.indexOf(division) * PRIZE_RISE_A_DIVISION));
}
