/** Runs `work` once all earlier work under the same key has ended, well or badly. */
export type TakeTurn = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Lines within one process. A line is forgotten as soon as nobody is in it. */
export function createTurns(): TakeTurn {
  const lines = new Map<string, Promise<unknown>>();
  return async (key, work) => {
    const turn = (lines.get(key) ?? Promise.resolve()).then(work, work);
    lines.set(key, turn);
    try {
      return await turn;
    } finally {
      if (lines.get(key) === turn) lines.delete(key);
    }
  };
}
