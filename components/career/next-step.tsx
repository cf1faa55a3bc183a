"use client";

import { useTranslations } from "next-intl";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { ContinueButton } from "./continue-button";

/** For the top bar: the next thing that needs the coach, and Continue. It shrinks to fit a phone. */
export function NextStep(): ReactNode {
  const t = useTranslations("career");
  const path = usePathname();
  const { data: next } = useGameQuery("career.next");
  if (!next) return null;
  const isWatching = next.step === "match" && path === next.href;
  return (
    <div className="flex min-w-0 items-center justify-end gap-2 sm:gap-3">
      <Link href={next.href} className="min-w-0 text-right text-xs leading-tight hover:underline sm:text-sm">
        <span className="block truncate">
          {next.fixture ? t("matchday", { matchday: next.fixture.matchday }) : seasonLabel(next.season)}
        </span>{" "}
        <span className="block truncate font-extrabold">{isWatching ? t("inPlay") : t(`steps.${next.step}`)}</span>
      </Link>
      {!isWatching && <ContinueButton size="sm" className="shrink-0" />}
    </div>
  );
}
