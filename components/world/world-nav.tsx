"use client";

import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubNav } from "@/components/ui/sub-nav";

/** Each name is a key of `world.nav`. A section opens at its first page. */
const SECTIONS = [
  { name: "map", pages: [["map", "/world"]] },
  {
    name: "supporters",
    pages: [
      ["atHome", "/world/supporters"],
      ["movements", "/world/movements"],
      ["reports", "/world/movements/reports"],
      ["calculator", "/world/movements/calculator"],
    ],
  },
  {
    name: "competition",
    pages: [
      ["ladder", "/world/ladder"],
      ["duels", "/world/duels"],
      ["rankings", "/world/rankings"],
      ["arena", "/world/arena"],
    ],
  },
  { name: "grounds", pages: [["grounds", "/world/grounds"]] },
] as const;

/** Four sections, which fit a phone, and under them the pages of the one that is open. */
export function WorldNav(): ReactNode {
  const [t, path] = [useTranslations("world.nav"), usePathname()];
  const open = SECTIONS.findLast(({ pages }) => pages.some(([, href]) => path.startsWith(href))) ?? SECTIONS[0];
  return (
    <>
      <SubNav
        label={t("label")}
        items={SECTIONS.map(({ name, pages: [[, href]] }) => ({ href, label: t(name) }))}
        section={open.pages[0][1]}
      />
      {open.pages.length > 1 && (
        <SubNav minor label={t(open.name)} items={open.pages.map(([name, href]) => ({ href, label: t(name) }))} />
      )}
    </>
  );
}
