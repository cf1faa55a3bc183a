import type { Logger } from "pino";
import { createTranslator } from "use-intl/core";
import { MESSAGES, type Locale } from "@/messages";
import { gameError, isGameError, type ErrorCode, type GameError } from "./errors";
import { outageOf } from "./outage";

/** An error as a caller sees it, whichever way the request came. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  /** The input at fault, and the message as it reads beside that input in a form. */
  readonly field?: string;
  readonly detail?: string;
}

type Translate = (key: string, values: object) => string;

/** Anything unforeseen is logged and becomes a 500 that gives nothing away. */
export function asGameError(error: unknown, log: Logger): GameError {
  if (isGameError(error)) return error;
  const outage = outageOf(error);
  if (outage) {
    log.warn({ outage }, "the database could not serve a request");
    return gameError(503, `common.${outage}`);
  }
  log.error({ err: error }, "request failed");
  return gameError(500, "common.internal");
}

export function translatorFor(locale: Locale): Translate {
  // The translator's own types would want each key's parameters spelt out.
  return createTranslator({ locale, messages: MESSAGES[locale], timeZone: "UTC" }) as unknown as Translate;
}

export function describeError({ status, code, params }: GameError, locale: Locale): Failure {
  const detail = translatorFor(locale)(code.replace(".", ".errors."), params);
  if (params.field === undefined) return { code, message: detail };
  const field = String(params.field);
  return { code, message: status === 400 ? `${field}: ${detail}` : detail, field, detail };
}
