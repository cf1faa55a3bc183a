import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { formOf } from "@/lib/career/rules/form";
import { FormGuide } from "./form-guide";
import { MatchDate } from "./match-date";
import { TeamName } from "./team-name";
import { ownFixtures, teamOf, type League } from "./views";
import { useWeekName } from "./week-name";

export function LastMatch({ league }: { league: League }): ReactNode {
  const t = useTranslations("career");
  const weekName = useWeekName();
  const fixtures = ownFixtures(league);
  const last = fixtures.findLast(({ result }) => result);
  const results = fixtures.flatMap(({ result }) => result ?? []);
  return (
    <Panel icon="ball" title={t("last.title")}>
      {last?.result ? (
        <div className="flex flex-col gap-2">
          <p className="text-sm text-muted">
            {weekName(last.matchday)} · <MatchDate date={last.date} />
          </p>
          {(["home", "away"] as const).map((side) => (
            <p key={side} className="flex items-center justify-between gap-3 font-extrabold">
              <TeamName team={teamOf(league, last[side])} />
              <span className="grid size-11 shrink-0 place-items-center rounded-xs bg-night text-2xl font-black text-cream">
                {last.result?.[`${side}Goals`]}
              </span>
            </p>
          ))}
          {last.result.shootOut.length > 0 && (
            <p className="text-right text-sm">{t("league.shootOut", { score: last.result.shootOut.join("–") })}</p>
          )}
          <p className="mt-1 flex items-center justify-between border-t pt-3 text-sm font-extrabold">
            {t("last.form")} <FormGuide outcomes={formOf(league.clubId, results)} />
          </p>
          {last.matchId && (
            <Link href={`/match/${last.matchId}`} className="link self-start">
              {t("last.report")}
            </Link>
          )}
        </div>
      ) : (
        <EmptyState title={t("last.none")}>{t("last.noneHint")}</EmptyState>
      )}
    </Panel>
  );
}
