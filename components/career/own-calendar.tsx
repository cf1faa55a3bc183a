import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { kindOf } from "@/lib/career/rules/calendar";
import { outcomeFor } from "@/lib/career/rules/form";
import { FormGuide } from "./form-guide";
import { MatchDate } from "./match-date";
import { Score } from "./score";
import { TeamName } from "./team-name";
import { ownFixtures, teamOf, type League } from "./views";
import { useWeekName } from "./week-name";

export function OwnCalendar({ league }: { league: League }): ReactNode {
  const t = useTranslations("career");
  const weekName = useWeekName();
  const fixtures = ownFixtures(league);
  const upcoming = fixtures.find(({ result }) => !result);
  return (
    <Panel flush icon="clock" title={t("league.calendar")}>
      <ol className="gap-0 text-sm [column-rule:2px_solid_var(--color-line)] md:columns-2">
        {fixtures.map((fixture) => {
          const isHome = fixture.home === league.clubId;
          const isLeague = kindOf(fixture.matchday) === "league";
          return (
            <li
              key={fixture.id}
              aria-current={fixture === upcoming ? "date" : undefined}
              className={clsx(
                "flex min-h-12 break-inside-avoid items-center gap-2 border-b px-3 py-1",
                fixture === upcoming && "bg-ochre-soft font-bold",
              )}
            >
              <span className="w-5 shrink-0 text-right font-black">{isLeague && fixture.matchday}</span>
              <span className="w-14 shrink-0 text-xs leading-tight text-muted">
                <MatchDate date={fixture.date} style="short" />
                <span className={clsx("block font-extrabold", isHome && "text-clay")}>
                  {t(isHome ? "venue.home" : "venue.away")}
                </span>
              </span>
              <span className="min-w-0 grow">
                <TeamName team={teamOf(league, isHome ? fixture.away : fixture.home)} />
                {!isLeague && <span className="block pl-8 text-xs text-muted">{weekName(fixture.matchday)}</span>}
              </span>
              {fixture.result && (
                <>
                  <FormGuide outcomes={[outcomeFor(league.clubId, fixture.result)]} />
                  <Score league={league} fixture={fixture} />
                </>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
