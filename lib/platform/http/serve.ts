import type { Caller } from "../command/access";
import { ask } from "../command/ask";
import type { Command, Query } from "../command/define";
import { execute } from "../command/execute";
import { named } from "../command/lookup";
import { gameError, missing } from "../errors";
import { asGameError, describeError } from "../failure";
import { QUIET_REFUSAL } from "../rules/quiet-refusal";
import type { Runtime } from "../runtime";
import { openApiDocument } from "./openapi";
import { inputFromQueryString } from "./query-string";
import { readAsCaller } from "./read-as-caller";
import { localeOf, readJson, requireOwnOrigin, type ApiRequest } from "./request";

/** In seconds. */
export const RETRY_AFTER_OUTAGE = "5";

export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

function respond(body: unknown, status = 200, more?: Answer["headers"]): Answer {
  const headers = { "Content-Type": "application/json", "Cache-Control": "no-store", ...more };
  return { status, headers, body: JSON.stringify(body) };
}

function requireMethod(request: ApiRequest, method: "GET" | "POST"): void {
  if (request.method !== method) throw gameError(405, "common.wrongMethod", { method });
}

async function serveCommand(runtime: Runtime, request: ApiRequest, command: Command, status: number): Promise<Answer> {
  requireMethod(request, "POST");
  const input = readJson(request);
  const caller = await runtime.game.identify(runtime, request.headers);
  const key = request.headers.get("idempotency-key") ?? undefined;
  return respond(await execute(runtime, command, caller, input, key), status);
}

async function serveQuery(runtime: Runtime, request: ApiRequest, query: Query): Promise<Answer> {
  requireMethod(request, "GET");
  const { searchParams } = new URL(request.url);
  const view = async (caller: Caller): Promise<unknown> =>
    ask(runtime, query, caller, inputFromQueryString(query, searchParams));
  return respond(await readAsCaller(runtime, request.headers, view));
}

async function route(runtime: Runtime, request: ApiRequest): Promise<Answer> {
  const { game } = runtime;
  const { pathname } = new URL(request.url);
  const [, kind, name = ""] = /^\/api\/(commands|queries)\/(.*)$/.exec(pathname) ?? [];
  if (kind === "commands") return serveCommand(runtime, request, named(game.commands, name), 200);
  if (kind === "queries") return serveQuery(runtime, request, named(game.queries, name));
  if (pathname === "/api/openapi.json") return respond(openApiDocument(game));
  const fixed = game.routes.find(({ path }) => path === pathname);
  if (!fixed) throw missing("common.unknownName", { name: pathname.slice(0, 80) });
  if ("creates" in fixed) return serveCommand(runtime, request, fixed.creates, 201);
  return serveQuery(runtime, request, fixed.reads);
}

function refusal(runtime: Runtime, headers: Headers, thrown: unknown): Answer {
  const error = asGameError(thrown, runtime.log);
  const isQuiet = error.status < 500 && headers.has(QUIET_REFUSAL);
  return respond({ error: describeError(error, localeOf(headers)) }, isQuiet ? 200 : error.status, {
    ...(isQuiet && { [QUIET_REFUSAL]: String(error.status) }),
    ...(error.status === 429 && { "Retry-After": String(error.params.seconds) }),
    ...(error.status === 503 && { "Retry-After": RETRY_AFTER_OUTAGE }),
    ...(error.status === 405 && { Allow: String(error.params.method) }),
  });
}

/** Runs `answer` for the game's own pages and for scripts, and turns whatever it throws into the API's error. */
export async function answered<Result>(
  runtime: Runtime,
  { headers }: Pick<ApiRequest, "headers">,
  answer: () => Promise<Result>,
): Promise<Result | Answer> {
  try {
    requireOwnOrigin(headers, runtime.config.publicUrl);
    return await answer();
  } catch (thrown) {
    return refusal(runtime, headers, thrown);
  }
}

/** The same for one of Next's routes. */
export async function guarded(runtime: Runtime, request: Request, answer: () => Promise<Response>): Promise<Response> {
  const given = await answered(runtime, request, answer);
  return "ok" in given ? given : new Response(given.body, given);
}

/** The one dispatcher behind every route, command and query of the HTTP API. */
export function serveApi(runtime: Runtime, request: ApiRequest): Promise<Answer> {
  return answered(runtime, request, () => route(runtime, request));
}
