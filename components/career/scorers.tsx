import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import { TeamName } from "./team-name";
import { teamOf, type League } from "./views";

export function Scorers({ league }: { league: League }): ReactNode {
  const t = useTranslations("career");
  if (league.scorers.length === 0) {
    return <EmptyState title={t("league.noScorers")}>{t("league.noScorersHint")}</EmptyState>;
  }
  return (
    <Panel flush icon="star" title={t("league.scorers")} className="max-w-3xl">
      <DataTable label={t("league.scorers")} className="[&_td]:py-1">
        <thead>
          <tr>
            <th scope="col">{t("columns.player")}</th>
            <th scope="col">{t("columns.team")}</th>
            <th scope="col" className="figure">
              {t("columns.goals")}
            </th>
          </tr>
        </thead>
        <tbody>
          {league.scorers.map(({ playerId, name, teamId, goals }) => {
            const [team, isOwn] = [teamOf(league, teamId), teamId === league.clubId];
            const hasSheet = isOwn && league.season === league.seasons.latest;
            const opener = (
              <button type="button" className="link min-h-6 text-left">
                {name}
              </button>
            );
            return (
              <tr key={playerId} data-own={isOwn}>
                <td>
                  <span className="flex items-center gap-2 leading-tight font-bold wrap-anywhere">
                    <Portrait playerId={playerId} kit={team.kit} />
                    {hasSheet ? <PlayerSheet playerId={playerId} trigger={opener} /> : name}
                  </span>
                </td>
                <td>
                  <TeamName team={team} className="max-sm:text-xs" />
                </td>
                <td className="figure text-base font-black">{goals}</td>
              </tr>
            );
          })}
        </tbody>
      </DataTable>
    </Panel>
  );
}
