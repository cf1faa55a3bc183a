import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import { FormGuide } from "./form-guide";
import { TeamName } from "./team-name";
import type { League, NextFixture } from "./views";

export function OpponentReport({ league, fixture: { opponent } }: { league: League; fixture: NextFixture }): ReactNode {
  const t = useTranslations();
  const row = league.table.find(({ team }) => team === opponent.id);
  const scorer = league.scorers.find(({ teamId }) => teamId === opponent.id);
  return (
    <Panel icon="search" title={t("career.report.title")}>
      <div className="flex flex-col gap-2 text-sm">
        <p className="flex items-center justify-between gap-2 text-base font-extrabold">
          <TeamName team={opponent} /> <FormGuide outcomes={row?.form ?? []} />
        </p>
        <p className="flex flex-wrap gap-1">
          <Badge tone="pine">{opponent.formation}</Badge>
          {opponent.habits.map(({ name, option }) => (
            <Badge key={name} tone="sea">
              {t(`squad.instructions.${name}.label`)}: {t(`squad.options.${option}`)}
            </Badge>
          ))}
        </p>
        {opponent.habits.length === 0 && <p>{t("career.report.noHabits")}</p>}
        {row && row.played > 0 && (
          <p>{t("career.report.goals", { scored: row.goalsFor, conceded: row.goalsAgainst, played: row.played })}</p>
        )}
        {scorer && <p>{t("career.report.scorer", { name: scorer.name, goals: scorer.goals })}</p>}
        <p>
          {t("career.report.weakest", {
            name: opponent.weakest.name,
            position: t(`squad.positions.${opponent.weakest.position}`).toLowerCase(),
          })}
        </p>
        {opponent.missing.length > 0 && <p>{t("career.report.missing", { names: opponent.missing.join(", ") })}</p>}
      </div>
    </Panel>
  );
}
