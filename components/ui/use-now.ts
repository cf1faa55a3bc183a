import { useSyncExternalStore } from "react";

const TICK_MS = 250;
/** A smaller difference is more likely the time that the page took than a wrong clock. */
export const SLOW_PAGE_MS = 5000;

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

let skew: number | undefined;

/** How far this device's clock is behind the server's, which stamped the page as it sent it. */
function measureSkew(): number {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const behind = Number(document.body.dataset.sentAt) - performance.timeOrigin - (load?.responseStart ?? 0);
  return Math.abs(behind) > SLOW_PAGE_MS ? behind : 0;
}

/** Right to within `SLOW_PAGE_MS`. */
export const serverNow = (): number => Date.now() + (skew ??= measureSkew());

/** One timer serves every clock on the page. */
function subscribe(listener: () => void): () => void {
  if (listeners.size === 0) timer = setInterval(() => listeners.forEach((tick) => tick()), TICK_MS);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(timer);
  };
}

/**
 * The server's present in milliseconds, in steps of `stepMs`. It is null on the server and while hydrating, because
 * the server knows neither the viewer's zone nor the second in which the page will be read.
 */
export function useNow(stepMs = 1000): number | null {
  return useSyncExternalStore(
    subscribe,
    () => Math.floor(serverNow() / stepMs) * stepMs,
    () => null,
  );
}
