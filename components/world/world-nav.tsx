"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubNav } from "@/components/ui/sub-nav";

const PAGES = [
  // Each name is a key of `world.nav`.
  ["map", "/world"],
  ["supporters", "/world/supporters"],
  ["movements", "/world/movements"],
  ["reports", "/world/movements/reports"],
  ["ladder", "/world/ladder"],
  ["grounds", "/world/grounds"],
  ["duels", "/world/duels"],
  ["rankings", "/world/rankings"],
  ["arena", "/world/arena"],
] as const;

export function WorldNav(): ReactNode {
  const t = useTranslations("world.nav");
  return <SubNav label={t("label")} items={PAGES.map(([name, href]) => ({ href, label: t(name) }))} />;
}
