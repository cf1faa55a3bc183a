import { useSyncExternalStore } from "react";

const TICK_MS = 250;

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/**
 * The present in milliseconds, in steps of `stepMs`. It is null on the server and while hydrating, because the server
 * knows neither the viewer's zone nor the second in which the page will be read.
 */
export function useNow(stepMs = 1000): number | null {
  return useSyncExternalStore(
    subscribe,
    () => Math.floor(Date.now() / stepMs) * stepMs,
    () => null,
  );
}
