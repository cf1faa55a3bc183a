"use client";

import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubNav } from "@/components/ui/sub-nav";

const PAGES = [
  ["tables", "/trade"],
  ["market", "/trade/market"],
  ["history", "/trade/history"],
  ["reputation", "/trade/reputation"],
] as const;

/** A table in play needs the whole screen, so it has no tabs. */
export function TradeNav(): ReactNode {
  const t = useTranslations("market.nav");
  if (usePathname().startsWith("/trade/tables/")) return null;
  return <SubNav label={t("label")} items={PAGES.map(([name, href]) => ({ href, label: t(name) }))} />;
}
