const MAX_ATTEMPTS = 25;
/** A duplicate key, a serialisation failure and a deadlock: each means that someone else got there first. */
const CONFLICT_STATES = ["23505", "40001", "40P01"];

interface DriverFailure {
  readonly cause?: { readonly originalCode?: string };
  readonly meta?: { readonly driverAdapterError?: DriverFailure };
}

/** Thrown when what was read has changed before it could be written. The whole command is then tried again. */
export function conflict(): Error {
  return Object.assign(new Error("Another request changed this first"), { name: "Conflict" });
}

export function isConflict(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const failure = error as DriverFailure;
  const state = (failure.meta?.driverAdapterError ?? failure).cause?.originalCode;
  return error.name === "Conflict" || CONFLICT_STATES.includes(state ?? "");
}

/** A second try reads the winner's writes, so a lost race for a name ends as "that name is taken". */
export async function retryOnConflict<Result>(attempt: (isRetry: boolean) => Promise<Result>): Promise<Result> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt(attempts > 1);
    } catch (error) {
      if (attempts === MAX_ATTEMPTS || !isConflict(error)) throw error;
    }
  }
}
