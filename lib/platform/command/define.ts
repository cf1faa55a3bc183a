import type { z } from "zod";
import type { Context, Reader } from "../context";
import type { Subject } from "../locks";
import type { RateLimitName } from "../rate-limit";
import type { Access, Session } from "./access";

interface Operation<Name extends string, Input extends z.ZodType, Actor> {
  /** `feature.verb` */
  readonly name: Name;
  readonly summary: string;
  readonly access: Access<Actor>;
  readonly input: Input;
}

export interface Command<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  Output = unknown,
  Actor = unknown,
  Prepared = unknown,
> extends Operation<Name, Input, Actor> {
  /** Describes the result in the API document. */
  readonly output: z.ZodType<Output>;
  readonly rateLimit?: RateLimitName;
  /** Its result must never be stored, so it ignores an idempotency key and has to be harmless to repeat. */
  readonly answersWithSecret?: true;
  /**
   * Runs with no transaction and no lock, so it must write in one statement guarded by a version (or use
   * `atomically`) and throw `conflict()` when it loses. With an idempotency key it runs like any other.
   */
  readonly hot?: true;
  /**
   * A socket tries this first, before anything has been read. Its one statement must itself check the session and
   * whatever else it took on trust. With no result it must have written nothing, and the command runs as usual.
   */
  shortcut?(
    reader: Reader,
    sender: { readonly clubId: string; readonly session: Session },
    input: z.output<Input>,
  ): Promise<NoInfer<Output> | undefined>;
  /** What it locks. Their overdue jobs run first. */
  subjects(actor: Actor, input: z.output<Input>): readonly Subject[];
  /** Slow work, such as a hash or a match, done before anything is locked. `run` checks that it still applies. */
  prepare?(reader: Reader, actor: Actor, input: z.output<Input>): Promise<Prepared>;
  run(context: Context, actor: Actor, input: z.output<Input>, prepared: Prepared): Promise<NoInfer<Output>>;
}

export interface Query<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  View = unknown,
  Actor = unknown,
> extends Operation<Name, Input, Actor> {
  /** Builds the view field by field, as plain JSON, and writes nothing. */
  run(reader: Reader, actor: Actor, input: z.output<Input>): Promise<View>;
}

export function defineCommand<const Name extends string, Input extends z.ZodType, Output, Actor, Prepared = undefined>(
  command: Command<Name, Input, Output, Actor, Prepared>,
): Command<Name, Input, Output, Actor, Prepared> {
  return command;
}

export function defineQuery<const Name extends string, Input extends z.ZodType, View, Actor>(
  query: Query<Name, Input, View, Actor>,
): Query<Name, Input, View, Actor> {
  return query;
}
