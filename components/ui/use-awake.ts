import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False on the server and while hydrating, and true from then on. */
export function useAwake(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
