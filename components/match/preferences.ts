import { useSyncExternalStore } from "react";

/** Each is kept in this browser, and is off until someone switches it on. */
type Preference = "sound" | "untimedPrompts";

export const prefers = (name: Preference): boolean => localStorage.getItem(`banda.${name}`) === "on";

function subscribe(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export function usePreference(name: Preference): [boolean, (on: boolean) => void] {
  function turn(on: boolean): void {
    localStorage.setItem(`banda.${name}`, on ? "on" : "off");
    // Browsers tell only the other tabs.
    dispatchEvent(new StorageEvent("storage"));
  }
  return [
    useSyncExternalStore(
      subscribe,
      () => prefers(name),
      () => false,
    ),
    turn,
  ];
}
