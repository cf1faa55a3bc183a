"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { SeasonTrends } from "./season-trends";
import { SummerMoves } from "./summer-moves";

const TONES = { champion: "ochre", promoted: "pine", stayed: "neutral", relegated: "danger" } as const;

export function HistoryScreen(): ReactNode {
  const t = useTranslations("career");
  const { data: league } = useGameQuery("career.league");
  const { data: history } = useGameQuery("career.history");
  if (!league || !history) return null;
  return (
    <>
      <PageHeader
        eyebrow={t("history.since", { season: seasonLabel(league.seasons.first) })}
        title={t("nav.history")}
      />
      <SeasonTrends league={league} />
      <Panel flush icon="trophy" title={t("history.seasons")} className="mt-5">
        {history.seasons.length === 0 ? (
          <EmptyState icon="trophy" title={t("history.none")}>
            {t("history.noneHint")}
          </EmptyState>
        ) : (
          <ol>
            {history.seasons.map((past) => (
              <li key={past.season} className="flex items-start gap-4 border-b p-3 last:border-b-0 sm:px-4">
                <span className="sticker mown grid h-18 w-16 shrink-0 -rotate-2 place-items-center text-xl font-black">
                  {t("history.place", { position: past.position })}
                </span>
                <div className="min-w-0">
                  <p className="flex flex-wrap items-center gap-x-2 font-extrabold">
                    {seasonLabel(past.season)} · {t(`divisions.${past.division}`)}
                    <Badge tone={TONES[past.finish]}>{t(`finishes.${past.finish}`)}</Badge>
                    {past.wasSacked && <Badge tone="danger">{t("history.sacked")}</Badge>}
                  </p>
                  <p className="text-sm wrap-anywhere">
                    {t("history.line", { coach: past.coachName, points: past.points })}
                  </p>
                  <p className="text-sm text-muted">
                    <SummerMoves season={past} />
                  </p>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Panel>
    </>
  );
}
