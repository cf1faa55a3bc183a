import type { z } from "zod";
import type { Context } from "../context";
import type { Subject } from "../locks";
import type { RealInstant, WorldInstant } from "../rules/time";

export type ClockName = "real" | "world";
export type InstantOn<Clock extends ClockName> = Clock extends "real" ? RealInstant : WorldInstant;

/** Something that happens later: once, as of its due time, after every earlier job that shares a subject. */
export interface Job<Clock extends ClockName = ClockName, Payload = unknown> {
  readonly name: string;
  readonly clock: Clock;
  /** Rows outlive releases, so a changed schema must still read the old payloads. */
  readonly payload: z.ZodType<Payload>;
  subjects(payload: Payload): readonly [Subject, ...Subject[]];
  /** Jobs are never cancelled, so it first checks that there is still something to do. */
  run(context: Context, payload: Payload): Promise<void>;
}

export function defineJob<const Clock extends ClockName, Payload>(job: Job<Clock, Payload>): Job<Clock, Payload> {
  return job;
}
