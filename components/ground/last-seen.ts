import { useLocale } from "next-intl";
import { useEffect } from "react";
import type { OwnGroundView } from "./views";

/** The number changes with the shape of the view, so that an older copy is never read. */
const KEY = "banda.lastSeenGround.1";

/** Storage may be full or forbidden. The game then goes without an offline view. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export const readLastSeen = (): string | null => withStorage((storage) => storage.getItem(KEY));
export const forgetLastSeen = (): void => void withStorage((storage) => storage.removeItem(KEY));

/** Keeps a copy of the ground on this device, and has the service worker keep the page that shows it. */
export function useKeepLastSeen(ground: OwnGroundView | undefined): void {
  const locale = useLocale();
  useEffect(() => {
    if (ground) withStorage((storage) => storage.setItem(KEY, JSON.stringify(ground)));
  }, [ground]);
  useEffect(() => {
    // Browsers offer service workers only over HTTPS or on this very machine.
    if (!("serviceWorker" in navigator)) return;
    navigator.serviceWorker
      .register("/service-worker.js")
      .then(() => navigator.serviceWorker.ready)
      .then(({ active }) => active?.postMessage("keep-offline-page"))
      .catch(() => undefined);
  }, [locale]);
}
