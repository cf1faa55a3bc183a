import { useEffect } from "react";
import { useNow } from "@/components/ui/use-now";

/** Fetches a view again when the first of these instants passes, for what changes with time alone and sends no news. */
export function useRefetchAt(refetch: () => unknown, instants: readonly (number | null | undefined)[]): void {
  const now = useNow();
  const first = Math.min(...instants.map((instant) => instant ?? Infinity));
  const hasPassed = now !== null && now > first;
  useEffect(() => {
    if (hasPassed) refetch();
  }, [hasPassed, first, refetch]);
}
