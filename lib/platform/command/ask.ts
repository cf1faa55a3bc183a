import type { z } from "zod";
import { reader } from "../context";
import type { Runtime } from "../runtime";
import { rateLimitKey, type Caller } from "./access";
import type { Query } from "./define";
import { parseInput } from "./parse";

/** The path of every query, from a page or over HTTP. */
export async function ask<View>(
  runtime: Runtime,
  query: Query<string, z.ZodType, View>,
  caller: Caller,
  rawInput: unknown,
): Promise<View> {
  await runtime.limits.spend("query", rateLimitKey(caller));
  const actor = await query.access.admit(caller, runtime.db);
  return query.run(reader(runtime), actor, parseInput(query.input, rawInput));
}
