import type { Db } from "./db";
import type { News } from "./news/define";
import { sendNews, type Dispatch } from "./news/wire";
import type { RealInstant, WorldInstant } from "./rules/time";
import { toWorld } from "./rules/timeline";
import type { Runtime } from "./runtime";

/** What a query works with: a database, and one moment on both clocks. */
export interface Reader {
  readonly db: Db;
  readonly now: RealInstant;
  readonly worldNow: WorldInstant;
  readonly runtime: Omit<Runtime, "db">;
}

/** What a command, job or handler works with. In a job, "now" is its due time. */
export interface Context extends Reader {
  /** Sends news to every open tab of these clubs (or accounts), once the writes are committed. */
  tell<Payload>(listenerIds: readonly string[], news: News<string, Payload>, payload: NoInfer<Payload>): void;
  /** Runs `work` in a transaction: a new one in a hot command, else the one that is open. */
  atomically<Result>(work: (context: Context) => Promise<Result>): Promise<Result>;
}

export function reader(runtime: Runtime, db: Db = runtime.db, now = runtime.clock.now()): Reader {
  return { db, now, worldNow: toWorld(runtime.timeline, now), runtime };
}

/** Runs `work`, then sends its news through the same `db`: inside a transaction they leave with the commit. */
export async function withContext<Result>(
  runtime: Runtime,
  moment: Reader,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const outbox: Dispatch[] = [];
  const context: Context = {
    ...moment,
    tell(listenerIds, news, payload) {
      if (listenerIds.length > 0) outbox.push({ to: listenerIds, event: news.name, payload });
    },
    atomically: (inner) =>
      moment.db === runtime.db
        ? runtime.db.$transaction((db) => withContext(runtime, { ...moment, db }, inner))
        : inner(context),
  };
  const result = await work(context);
  await sendNews(moment.db, outbox);
  return result;
}
