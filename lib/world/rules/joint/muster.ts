import { SUPPORTERS } from "../supporters/balance";
import { kindsIn, troopsFrom, type SupporterKind, type Troops } from "../supporters/troops";

/** How long each kind of supporter takes over one journey. */
export type Journeys = Readonly<Record<SupporterKind, number>>;

export const slowestOf = (troops: Troops, journeys: Journeys): number =>
  Math.max(0, ...kindsIn(troops).map((kind) => journeys[kind]));

/** Those who would get there before the time is up. */
export const inTime = (troops: Troops, journeys: Journeys, timeLeft: number): Troops =>
  troopsFrom((kind) => (journeys[kind] < timeLeft ? troops[kind] : 0));

/** The kinds that are better at holding a stand than at taking one. A Dealmaker is too dear to risk. */
export const defendersIn = (troops: Troops): Troops =>
  troopsFrom((kind) => {
    const { attack, defence } = SUPPORTERS[kind];
    return kind !== "dealmaker" && Math.max(defence.foot, defence.wheels) > attack ? troops[kind] : 0;
  });

/** As many of those wanted as there are. */
export const upTo = (wanted: Troops, held: Troops): Troops => troopsFrom((kind) => Math.min(wanted[kind], held[kind]));
