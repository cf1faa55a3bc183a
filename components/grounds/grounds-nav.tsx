"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubNav } from "@/components/ui/sub-nav";

const PAGES = [
  ["all", "/world/grounds"],
  ["found", "/world/grounds/found"],
  ["road", "/world/grounds/road"],
  ["holiday", "/world/grounds/holiday"],
] as const;

export function GroundsNav(): ReactNode {
  const t = useTranslations("satellite.nav");
  return <SubNav minor label={t("label")} items={PAGES.map(([name, href]) => ({ href, label: t(name) }))} />;
}
