"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { SelectField } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { Tabs } from "@/components/ui/tabs";
import { MATCHDAYS } from "@/lib/career/rules/balance";
import { seasonLabel } from "@/lib/career/rules/calendar";
import { LeagueTable } from "./league-table";
import { MatchdayResults } from "./matchday-results";
import { OwnCalendar } from "./own-calendar";
import { Scorers } from "./scorers";
import type { League } from "./views";

function TableAndResults({ league }: { league: League }): ReactNode {
  const t = useTranslations("career.league");
  const isOver = league.diary.length === MATCHDAYS;
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[1fr_24rem]">
      <Panel flush icon="trophy" title={t(isOver ? "finalTable" : "table")}>
        <LeagueTable league={league} />
        <p className="border-t px-3 py-2 text-xs text-muted sm:px-4">{t("rules")}</p>
      </Panel>
      <MatchdayResults key={league.season} league={league} />
    </div>
  );
}

export function LeagueScreen(): ReactNode {
  const t = useTranslations("career");
  const [season, setSeason] = useState<number>();
  const { data: league, error } = useGameQuery("career.league", season ? { season } : undefined, {
    keepPrevious: true,
  });
  if (!league) return <ErrorNotice>{error?.message}</ErrorNotice>;
  const { first, latest } = league.seasons;
  const seasonPicker = latest > first && (
    <SelectField
      label={t("league.season")}
      value={season ?? latest}
      onChange={(event) => setSeason(Number(event.target.value))}
    >
      {Array.from({ length: latest - first + 1 }, (_, back) => (
        <option key={back} value={latest - back}>
          {seasonLabel(latest - back)}
        </option>
      ))}
    </SelectField>
  );
  return (
    <>
      <PageHeader
        eyebrow={seasonLabel(league.season)}
        title={t(`divisions.${league.division}`)}
        actions={seasonPicker}
      />
      <Tabs
        label={t("league.sections")}
        tabs={[
          { value: "table", label: t("league.table"), content: <TableAndResults league={league} /> },
          { value: "calendar", label: t("league.calendar"), content: <OwnCalendar league={league} /> },
          { value: "scorers", label: t("league.scorers"), content: <Scorers league={league} /> },
        ]}
      />
    </>
  );
}
