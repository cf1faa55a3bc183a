import { retryOnConflict } from "./conflict";
import { reader, withContext, type Context } from "./context";
import { lockSubjects, type Subject } from "./locks";
import type { Runtime } from "./runtime";

/** A transaction for work that nobody asked for, such as filling a new world. */
export function transact<Result>(
  runtime: Runtime,
  subjects: readonly Subject[],
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return retryOnConflict(() =>
    runtime.db.$transaction(async (db) => {
      await lockSubjects(db, subjects);
      return withContext(runtime, reader(runtime, db), work);
    }),
  );
}
