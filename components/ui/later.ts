import { useSyncExternalStore } from "react";

const RETRY_AFTER_MS = 3000;
const attempts: Promise<unknown>[] = [];

/** Settles once everything asked for so far has arrived, or has failed once. */
export const arrivals = (): Promise<unknown> => Promise.all(attempts);

/**
 * A hook for code that a page soon needs but can be drawn without. It is fetched once the hook has mounted, again and
 * again if the line is down, and nothing suspends meanwhile.
 */
export function later<Code>(load: () => Promise<Code>): () => Code | undefined {
  const listeners = new Set<() => void>();
  let code: Code | undefined;
  let isAsked = false;

  function arrive(loaded: Code): void {
    code = loaded;
    for (const listener of listeners) listener();
  }

  const attempt = (): Promise<unknown> => load().then(arrive, () => setTimeout(attempt, RETRY_AFTER_MS));

  function subscribe(listener: () => void): () => void {
    if (!isAsked) attempts.push(attempt());
    isAsked = true;
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return function useCode() {
    return useSyncExternalStore(
      subscribe,
      () => code,
      () => undefined,
    );
  };
}
