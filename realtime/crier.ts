import { setTimeout as pause } from "node:timers/promises";

export const CRIER = { socketsAtOnce: 50, pauseMs: 100 } as const;

/**
 * Tells sockets to fetch again, some at a time. Whatever is asked for during a round shares the next one, so a
 * busy market costs no more than a steady trickle of messages, and the browsers don't all come asking together.
 */
export function createCrier<Socket>(
  listenersFor: (queries: string[]) => Socket[],
  tell: (sockets: Socket[], queries: string[]) => void,
  wait: (milliseconds: number) => Promise<unknown> = (milliseconds) => pause(milliseconds, undefined, { ref: false }),
): (queries: readonly string[]) => void {
  const waiting = new Set<string>();
  let isOut = false;

  async function goRound(): Promise<void> {
    isOut = true;
    while (waiting.size > 0) {
      const queries = [...waiting];
      const sockets = listenersFor(queries);
      waiting.clear();
      while (sockets.length > 0) {
        tell(sockets.splice(0, CRIER.socketsAtOnce), queries);
        if (sockets.length > 0) await wait(CRIER.pauseMs);
      }
    }
    isOut = false;
  }

  return (queries) => {
    for (const query of queries) waiting.add(query);
    if (!isOut) void goRound();
  };
}
