"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { Challenges } from "./challenges-panel";
import { LeagueTable } from "./league-table";
import { Licence } from "./licence";
import { PastSeasons } from "./past-seasons";
import { Prizes } from "./prizes";
import { Staircase } from "./staircase";
import { useLeague } from "./use-league";

export function Ladder(): ReactNode {
  const t = useTranslations("ladder");
  const query = useLeague();
  const { data: record, refetch } = useGameQuery("ladder.record");
  useNews("inbox.notice", ({ kind }) => kind === "workFinished" && void refetch());
  return (
    <Loaded query={query}>
      {(league) => {
        const { season, division, number, endsAt, trophies, table } = league;
        const margin = (
          <>
            {record && <Licence division={division} levels={record.levels} />}
            <Prizes league={league} />
            {record && <PastSeasons seasons={record.seasons} />}
          </>
        );
        return (
          <>
            <PageHeader
              eyebrow={t("eyebrow", { season })}
              title={t("league", { division: t(`divisions.${division}`), number })}
              lead={t.rich("lead", { trophies, time: () => <Countdown until={endsAt} /> })}
            />
            <Columns margin={margin}>
              <Panel flush className="overflow-hidden">
                <Staircase league={league} />
                <Challenges {...league.challenges} />
                <LeagueTable league={league} />
                <p className="border-t-2 border-edge p-3 text-sm text-muted sm:px-4">
                  {t(table.length === 1 ? "alone" : "movers", { division })}
                </p>
              </Panel>
            </Columns>
          </>
        );
      }}
    </Loaded>
  );
}
