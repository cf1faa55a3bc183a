import { randomBytes } from "node:crypto";
import { seededRandom, type Random } from "./rules/random";

/** For what nobody should be able to foresee, even knowing the world's seed. */
export const secretSeed = (): string => randomBytes(16).toString("hex");

export const freshRandom = (): Random => seededRandom(secretSeed());
