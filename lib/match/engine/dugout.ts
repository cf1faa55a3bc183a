import { PITCH } from "../rules/pitch";
import { CHALK_ORDERS, type ChalkOrder, type PLAYS, type Sector, type Shout } from "../rules/touchline";
import { DUGOUT } from "./balance";

export type Play = (typeof PLAYS)[number];

/** A side's coach: where he is, and what he has called. It is saved like the rest of model.ts. */
export class Dugout {
  /** Nobody is coaching live, so the Ghost Board runs and there are no prompts. */
  absent = false;
  /** Metres from his own goal line. */
  x = PITCH.length / 2;
  sector: Sector = "midfield";
  chalk = DUGOUT.startingChalk;
  /** The tick until which each chalk order runs, or 0. */
  highPress = 0;
  offsideTrap = 0;
  parkTheBus = 0;
  allOutAttack = 0;
  shout: Shout | null = null;
  shoutedTo: Sector = "midfield";
  shoutUntil = 0;
  talkedAtRestart = -1;
  /** When the next order, shout or talk wears off, or 0. */
  expiresAt = 0;
  prompts = 0;
  promptedAt = 0;
  /** The prompted player's place on the team sheet, and the play that he was given. */
  prompted = -1;
  play: Play | null = null;
  /** The place on the team sheet of the man that the play is meant for. */
  runner = -1;
  /** One bit for each Ghost Board rule that has fired or been skipped. */
  rulesDone = 0;
  /** How many of his planned looks at the match the computer coach has taken. */
  reviews = 0;
}

export function runningOrders(dugout: Dugout): ChalkOrder[] {
  return CHALK_ORDERS.filter((order) => dugout[order] > 0);
}
