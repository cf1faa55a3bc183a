import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubNav } from "@/components/ui/sub-nav";

const PAGES = [
  ["dashboard", "/club"],
  ["squad", "/club/squad"],
  ["training", "/club/training"],
  ["callUp", "/club/call-up"],
  ["tactics", "/club/tactics"],
  ["ghostBoard", "/club/ghost-board"],
  ["league", "/club/league"],
  ["books", "/club/books"],
  ["history", "/club/history"],
  ["ledger", "/club/ledger"],
] as const;

export default function ClubLayout({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("career.nav");
  return (
    <>
      <SubNav label={t("label")} items={PAGES.map(([name, href]) => ({ href, label: t(name) }))} />
      {children}
    </>
  );
}
