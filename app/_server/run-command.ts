"use server";

import { headers } from "next/headers";
import { execute } from "@/lib/platform/command/execute";
import { named } from "@/lib/platform/command/lookup";
import { asGameError, describeError, type Failure } from "@/lib/platform/failure";
import { localeOf } from "@/lib/platform/http/request";
import { runtime } from "./runtime";
import { currentCaller } from "./session";

type Reply = { ok: true; result: unknown } | { ok: false; error: Failure };

/** The one server action. A refusal is returned, not thrown, since Next hides a thrown error's message. */
export async function runCommand(name: string, input: unknown, idempotencyKey?: string): Promise<Reply> {
  try {
    const command = named(runtime().game.commands, name);
    return { ok: true, result: await execute(runtime(), command, await currentCaller(), input, idempotencyKey) };
  } catch (error) {
    return { ok: false, error: describeError(asGameError(error, runtime().log), localeOf(await headers())) };
  }
}
