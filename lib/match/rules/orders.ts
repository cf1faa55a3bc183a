import type { Lineup } from "@/lib/squad/rules/lineup";
import type { Touchline } from "./touchline";

/** Substitutions are rolling: any number, and a man may come back, but only at this many stoppages a side. */
export const MAX_STOPPAGES = 3;

/**
 * An order is the line-up that the coach wants from now on; who comes on and off follows from it.
 * A man sent off, or hurt and not replaced, stays in the eleven to mark the slot that is empty.
 */
export type Order = Lineup;

/** What a coach knows of his own side during a match. */
export interface Situation {
  lineup: Lineup;
  sentOff: string[];
  injured: string[];
  stoppagesLeft: number;
  /** Before kick-off, at half-time, or at a stoppage that the side has already used. */
  changesAreFree: boolean;
  touchline: Touchline;
}

export type OrderProblem =
  | { code: "unknownPlayer" | "pickedTwice" | "missingPlayer"; playerId: string }
  | { code: "sentOff" | "injured" | "dutyOffPitch"; playerId: string }
  | { code: "noKeeper" | "noStoppagesLeft" | "matchOver" };

export function comingOn(current: Lineup, order: Order): string[] {
  return order.eleven.filter((id) => !current.eleven.includes(id));
}

/** Why an order is illegal, or null when it is not. */
export function orderProblem(situation: Omit<Situation, "touchline">, order: Order): OrderProblem | null {
  const { lineup, sentOff, injured, stoppagesLeft, changesAreFree } = situation;
  const squad = [...lineup.eleven, ...lineup.bench];
  const named = [...order.eleven, ...order.bench];
  const entering = comingOn(lineup, order);
  const culprits = [
    ["unknownPlayer", named.find((id) => !squad.includes(id))],
    ["pickedTwice", named.find((id, place) => named.indexOf(id) !== place)],
    ["missingPlayer", squad.find((id) => !named.includes(id))],
    ["sentOff", sentOff.find((id) => !order.eleven.includes(id))],
    ["injured", entering.find((id) => injured.includes(id))],
    ["dutyOffPitch", Object.values(order.duties).find((id) => !order.eleven.includes(id))],
  ] as const;
  for (const [code, playerId] of culprits) if (playerId !== undefined) return { code, playerId };
  if ([...sentOff, ...injured].some((id) => id === order.eleven[0])) return { code: "noKeeper" };
  if (entering.length > 0 && stoppagesLeft === 0 && !changesAreFree) return { code: "noStoppagesLeft" };
  return null;
}
