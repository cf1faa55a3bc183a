import { ask } from "../command/ask";
import type { Command, Query } from "../command/define";
import { execute } from "../command/execute";
import { named } from "../command/lookup";
import { gameError, missing } from "../errors";
import { asGameError, describeError } from "../failure";
import type { Runtime } from "../runtime";
import { openApiDocument } from "./openapi";
import { inputFromQueryString } from "./query-string";
import { localeOf, readJson, requireOwnOrigin } from "./request";

/** In seconds. */
export const RETRY_AFTER_OUTAGE = "5";

function respond(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { "Cache-Control": "no-store", ...headers } });
}

function requireMethod(request: Request, method: "GET" | "POST"): void {
  if (request.method !== method) throw gameError(405, "common.wrongMethod", { method });
}

async function serveCommand(runtime: Runtime, request: Request, command: Command, status: number): Promise<Response> {
  requireMethod(request, "POST");
  const input = await readJson(request);
  const caller = await runtime.game.identify(runtime, request.headers);
  const key = request.headers.get("idempotency-key") ?? undefined;
  return respond(await execute(runtime, command, caller, input, key), status);
}

async function serveQuery(runtime: Runtime, request: Request, query: Query): Promise<Response> {
  requireMethod(request, "GET");
  const caller = await runtime.game.identify(runtime, request.headers);
  return respond(await ask(runtime, query, caller, inputFromQueryString(query, new URL(request.url).searchParams)));
}

async function route(runtime: Runtime, request: Request): Promise<Response> {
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

/** Runs `answer` for the game's own pages and for scripts, and turns whatever it throws into the API's error. */
export async function guarded(runtime: Runtime, request: Request, answer: () => Promise<Response>): Promise<Response> {
  try {
    requireOwnOrigin(request.headers, runtime.config.publicUrl);
    return await answer();
  } catch (thrown) {
    const error = asGameError(thrown, runtime.log);
    return respond({ error: describeError(error, localeOf(request.headers)) }, error.status, {
      ...(error.status === 429 && { "Retry-After": String(error.params.seconds) }),
      ...(error.status === 503 && { "Retry-After": RETRY_AFTER_OUTAGE }),
      ...(error.status === 405 && { Allow: String(error.params.method) }),
    });
  }
}

/** The one dispatcher behind every route, command and query of the HTTP API. */
export function serveApi(runtime: Runtime, request: Request): Promise<Response> {
  return guarded(runtime, request, () => route(runtime, request));
}
