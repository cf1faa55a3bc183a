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

/** How many rows of a long list to draw. The server draws a screenful, and leaves the rest to the browser. */
export const useRowsDrawn = (screenful: number): number => (useAwake() ? Infinity : screenful);
