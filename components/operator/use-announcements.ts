import { useGameQuery } from "@/components/data/use-game-query";
import { useNow } from "@/components/ui/use-now";
import type { View } from "@/lib/game/types";
import { MINUTE } from "@/lib/platform/rules/time";

/** Newest first. One that ends sends no news, so it is dropped here. */
export function useAnnouncements(): View<"announcement.list">["announcements"] {
  const now = useNow(MINUTE) ?? 0;
  return useGameQuery("announcement.list").data?.announcements.filter(({ endsAt }) => endsAt > now) ?? [];
}
