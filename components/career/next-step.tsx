"use client";

import { useTranslations } from "next-intl";
import { usePathname } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ThreatOr } from "@/components/marches/threat";
import { Link } from "@/components/ui/link";
import { Countdown } from "@/components/ui/time";
import { ContinueButton } from "./continue-button";
import { useWeekName } from "./week-name";

const UNLOCK_CHECK_MS = { soonest: 1000, latest: 3_600_000 };

/** For the top bar: the next thing that needs the coach, and Continue. It shrinks to fit a phone. */
export function NextStep(): ReactNode {
  const t = useTranslations("career");
  const [path, weekName] = [usePathname(), useWeekName()];
  const { data: next, refetch, dataUpdatedAt } = useGameQuery("career.next");
  const unlocksAt = next?.step === "locked" ? next.weeks?.nextAt : undefined;

  // A week unlocks by time passing, which sends no news.
  useEffect(() => {
    if (!unlocksAt) return;
    const wait = Math.min(UNLOCK_CHECK_MS.latest, Math.max(UNLOCK_CHECK_MS.soonest, unlocksAt - Date.now()));
    const timer = setTimeout(() => refetch(), wait);
    return () => clearTimeout(timer);
  }, [unlocksAt, dataUpdatedAt, refetch]);

  if (!next) return null;
  const isUnderWay = path === next.href && (next.step === "match" || next.step === "scene");
  return (
    <div className="flex min-w-0 items-center justify-end gap-2 sm:gap-3">
      <ThreatOr>
        <Link
          href={next.href}

          className="min-w-0 text-right text-xs leading-tight hover:underline sm:text-sm"
        >
          <span className="block truncate">{weekName(next.matchday)}</span>{" "}
          <span className="block truncate font-extrabold">
            {unlocksAt ? <Countdown tight until={unlocksAt} /> : t(`steps.${next.step}`)}
          </span>
        </Link>
      </ThreatOr>
      {!isUnderWay && <ContinueButton size="sm" className="shrink-0 max-sm:gap-1 max-sm:px-2" />}
    </div>
  );
}
