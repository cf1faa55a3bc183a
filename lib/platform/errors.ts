import type { Messages } from "@/messages";

/** "alliance.full" is the key `errors.full` of the alliance messages, so a code without a text fails to compile. */
export type ErrorCode = {
  [Feature in keyof Messages]: Messages[Feature] extends { errors: infer Errors }
    ? `${Feature}.${keyof Errors & string}`
    : never;
}[keyof Messages];

export type ErrorParams = Readonly<Record<string, string | number>>;

export interface GameError extends Error {
  readonly name: "GameError";
  readonly status: number;
  readonly code: ErrorCode;
  /** `field` names the input at fault, and `seconds` the wait after a 429. */
  readonly params: ErrorParams;
}

export function gameError(status: number, code: ErrorCode, params: ErrorParams = {}): GameError {
  return Object.assign(new Error(code), { name: "GameError" as const, status, code, params });
}

/** By name, because pages and the server are bundled apart and share no classes. */
export function isGameError(error: unknown): error is GameError {
  return error instanceof Error && error.name === "GameError";
}

export const invalid = (field: string, code: ErrorCode, params?: ErrorParams): GameError =>
  gameError(400, code, { ...params, field });

/** The caller is not someone who may do this. */
export const forbid = (code: ErrorCode, params?: ErrorParams): GameError => gameError(403, code, params);

export const missing = (code: ErrorCode, params?: ErrorParams): GameError => gameError(404, code, params);

/** Against the rules, or against how things now stand. */
export const refuse = (code: ErrorCode, params?: ErrorParams): GameError => gameError(409, code, params);

export const tooFast = (code: ErrorCode, milliseconds: number, params?: ErrorParams): GameError =>
  gameError(429, code, { ...params, seconds: Math.max(1, Math.ceil(milliseconds / 1000)) });
