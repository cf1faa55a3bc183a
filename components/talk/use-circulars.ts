import { useLateQuery } from "@/components/data/use-late-query";
import { useNow } from "@/components/ui/use-now";
import type { View } from "@/lib/game/types";

/** The active circulars, each of which drops out by itself as it ends. */
export function useCirculars(): View<"alliance.circulars">["circulars"] {
  const now = useNow() ?? 0;
  return useLateQuery("alliance.circulars")?.circulars.filter(({ endsAt }) => endsAt > now) ?? [];
}
