import { createHash, timingSafeEqual } from "node:crypto";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { asOperator } from "@/lib/accounts";
import { takePulse } from "@/lib/operators";
import { reader } from "@/lib/platform/context";
import type { ApiRequest } from "@/lib/platform/http/request";
import { answered, type Answer } from "@/lib/platform/http/serve";
import { SECOND } from "@/lib/platform/rules/time";
import type { Runtime } from "@/lib/platform/runtime";
import { answerWith } from "./port/answer";
import type { Backends } from "./port/public-port";
import { requestKind } from "./port/request";

type Pulse = Awaited<ReturnType<typeof takePulse>>;

/** These are the whole world's, so every process reports the same. */
const GAUGES: readonly (readonly [name: string, help: string, read: (pulse: Pulse) => number])[] = [
  ["accounts", "Accounts", ({ accounts }) => accounts],
  ["clubs_online", "Clubs with a socket open", ({ clubsOnline }) => clubsOnline],
  ["connections", "Open sockets", ({ connections }) => connections],
  ["live_tables", "Tables that have not ended", ({ tables }) => tables],
  ["live_matches", "Matches being played or watched", ({ matches }) => matches],
  ["jobs_waiting", "Events in the queue", ({ queue }) => queue.waiting],
  ["jobs_failed", "Events set aside after failing", ({ queue }) => queue.failed],
  ["queue_delay_seconds", "How long the oldest overdue event has been due", ({ queue }) => queue.delayMs / SECOND],
];

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Times the requests that `next` serves, and answers /api/metrics for an operator or a holder of METRICS_TOKEN. */
export function withMetrics(runtime: Runtime, next: Backends["request"]): Backends["request"] {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const gauges = GAUGES.map(([name, help, read]) => ({
    read,
    gauge: new Gauge({ name: `banda_${name}`, help, registers }),
  }));
  const durations = new Histogram({
    name: "banda_http_request_duration_seconds",
    help: "Requests that this process served",
    labelNames: ["kind", "status"],
    registers,
  });

  async function report({ headers }: ApiRequest): Promise<Answer> {
    const token = runtime.config.metricsToken;
    const hasToken = token && timingSafeEqual(digest(headers.get("authorization") ?? ""), digest(`Bearer ${token}`));
    if (!hasToken) await asOperator.admit(await runtime.game.identify(runtime, headers), runtime.db);
    const pulse = await takePulse(reader(runtime));
    for (const { gauge, read } of gauges) gauge.set(read(pulse));
    const answer = { "Content-Type": register.contentType, "Cache-Control": "no-store" };
    return { status: 200, headers: answer, body: await register.metrics() };
  }

  const serveReport = (request: ApiRequest): Promise<Answer> => answered(runtime, request, () => report(request));

  return (request, response) => {
    if (/^\/api\/metrics($|\?)/.test(request.url ?? "")) return answerWith(serveReport, request, response);
    const [kind, stop] = [requestKind(request), durations.startTimer()];
    response.once("finish", () => stop({ kind, status: response.statusCode }));
    return next(request, response);
  };
}
