import { randomUUID } from "node:crypto";
import { seededRandom, type Random } from "@/lib/platform/rules/random";

/** For what nobody should be able to foresee, even knowing the world's seed. */
export function freshRandom(): Random {
  return seededRandom(randomUUID());
}
