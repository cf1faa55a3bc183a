import { useTranslations } from "next-intl";
import { clubhouseForMore } from "@/lib/world/rules/satellites/room";
import type { Overview } from "./views";

/** Why no satellite can be founded now, in the words that the server would refuse with. */
export function useNoRoom({ held, promised, limit }: Overview["room"]): string | undefined {
  const t = useTranslations("satellite.errors");
  const [taken, level] = [held + promised, clubhouseForMore(held + promised)];
  if (taken < limit) return undefined;
  return level === null ? t("most", { taken }) : t("needsClubhouse", { taken, level });
}
