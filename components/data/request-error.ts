import type { Failure } from "@/lib/platform/failure";

/** Why a request failed, with `message` already in the reader's language. */
export class RequestError extends Error {
  readonly code: Failure["code"];
  readonly field: string | undefined;

  constructor({ code, message, field, detail }: Failure) {
    super(detail ?? message);
    this.code = code;
    this.field = field;
  }
}

const PASSING: readonly Failure["code"][] = ["common.offline", "common.internal", "common.unavailable"];

/** Whether trying the same request again could go differently. */
export function isPassing(error: unknown): boolean {
  return error instanceof RequestError && PASSING.includes(error.code);
}
