import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { translatorFor } from "@/lib/platform/failure";
import { localeOf, toHeaders } from "@/lib/platform/http/request";
import { RETRY_AFTER_OUTAGE } from "@/lib/platform/http/serve";
import type { Runtime } from "@/lib/platform/runtime";
import type { Backends } from "./port/public-port";
import { requestKind } from "./port/request";

const PATIENCE_MS = 5_000;

export function databaseAnswers({ db }: Runtime): Promise<boolean> {
  const answer = db.$queryRaw`SELECT 1`.then(Boolean, () => false);
  return Promise.race([answer, pause(PATIENCE_MS, false)]);
}

function pageFor(request: IncomingMessage): string {
  const locale = localeOf(toHeaders(request));
  const t = translatorFor(locale);
  return `<!doctype html><html lang="${locale}"><meta charset="utf-8"><title>Banda</title>
<meta name="viewport" content="width=device-width"><meta http-equiv="refresh" content="${RETRY_AFTER_OUTAGE}">
<body style="margin:0;padding:20vh 1.5rem;background:#1d4d37;color:#fff8e7;font:1.125rem system-ui;text-align:center">
<h1>${t("common.outage.title", {})}</h1><p>${t("common.outage.text", {})}</p>`;
}

export function sendOutagePage(request: IncomingMessage, response: ServerResponse): void {
  const headers = { "Content-Type": "text/html", "Cache-Control": "no-store", "Retry-After": RETRY_AFTER_OUTAGE };
  response.writeHead(503, headers).end(pageFor(request));
}

/** Next answers a page that throws with a 500, so a lost database has to be noticed before it starts. */
export function withOutagePage(runtime: Runtime, next: Backends["request"]): Backends["request"] {
  return async (request, response) => {
    const isAway =
      requestKind(request) === "page" &&
      (await runtime.db.$queryRaw`SELECT 1`.then(
        () => false,
        () => true,
      ));
    return isAway ? sendOutagePage(request, response) : next(request, response);
  };
}
