import { useSyncExternalStore } from "react";

const RETRY_AFTER_MS = 3000;
const attempts: Promise<unknown>[] = [];
const ignore = () => (): void => undefined;

/** Settles once everything asked for so far has arrived, or has failed once. */
export const arrivals = (): Promise<unknown> => Promise.all(attempts);

/**
 * A hook for code that a page can be drawn without. It is fetched once a mounted hook wants it. Unlike `next/dynamic`,
 * it tries again while the line is down instead of breaking the page, and it can load more than components.
 */
export function later<Code>(load: () => Promise<Code>): (isWanted?: boolean) => Code | undefined {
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

  return function useCode(isWanted = true) {
    return useSyncExternalStore(
      isWanted ? subscribe : ignore,
      () => code,
      () => undefined,
    );
  };
}
