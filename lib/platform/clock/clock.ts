import { realInstant, type RealInstant } from "../rules/time";

export interface Clock {
  now(): RealInstant;
}

export const systemClock: Clock = { now: () => realInstant(Date.now()) };
