import type { z } from "zod";
import type { Context, Reader } from "../context";
import type { Subject } from "../locks";
import type { RealInstant, WorldInstant } from "../rules/time";

export type ClockName = "real" | "world";
export type InstantOn<Clock extends ClockName> = Clock extends "real" ? RealInstant : WorldInstant;

/** Something that happens later: once, as of its due time, after every earlier job that shares a subject. */
export interface Job<Clock extends ClockName = ClockName, Payload = unknown, Prepared = unknown> {
  readonly name: string;
  readonly clock: Clock;
  /** Rows outlive releases, so a changed schema must still read the old payloads. */
  readonly payload: z.ZodType<Payload>;
  subjects(payload: Payload): readonly [Subject, ...Subject[]];
  /** Slow work, such as a match, done before anything is locked. `run` throws `conflict()` if it no longer applies. */
  prepare?(reader: Reader, payload: Payload): Promise<Prepared>;
  /** Jobs are never cancelled, so it first checks that there is still something to do. */
  run(context: Context, payload: Payload, prepared: Prepared): Promise<void>;
}

export function defineJob<const Clock extends ClockName, Payload, Prepared = undefined>(
  job: Job<Clock, Payload, Prepared>,
): Job<Clock, Payload, Prepared> {
  return job;
}
