import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { tooFast } from "./errors";

/** How many requests in how many seconds, before `RATE_LIMIT_SCALE`. A classroom behind one address meets none. */
const RATE_LIMITS = {
  command: { points: 600, duration: 60 },
  move: { points: 3000, duration: 10 },
  query: { points: 3000, duration: 60 },
  connect: { points: 300, duration: 60 },
  signUp: { points: 300, duration: 3600 },
  signIn: { points: 600, duration: 600 },
  recovery: { points: 120, duration: 3600 },
  wholeMatch: { points: 30, duration: 60 },
  export: { points: 20, duration: 3600 },
  passwordGuess: { points: 10, duration: 300 },
} as const;

export type RateLimitName = keyof typeof RATE_LIMITS;

export interface RateLimits {
  /** Counts one request against `key`, and throws a 429 once it has had its share. */
  spend(limit: RateLimitName, key: string): Promise<void>;
  forgive(limit: RateLimitName, key: string): Promise<void>;
}

export function createRateLimits(scale: number): RateLimits {
  const limiters = Object.fromEntries(
    Object.entries(RATE_LIMITS).map(([name, { points, duration }]) => [
      name,
      new RateLimiterMemory({ points: Math.ceil(points * scale), duration }),
    ]),
  ) as Record<RateLimitName, RateLimiterMemory>;
  return {
    async spend(limit, key) {
      try {
        await limiters[limit].consume(key);
      } catch (refusal) {
        throw refusal instanceof RateLimiterRes ? tooFast("common.rateLimited", refusal.msBeforeNext) : refusal;
      }
    },
    async forgive(limit, key) {
      await limiters[limit].delete(key);
    },
  };
}
