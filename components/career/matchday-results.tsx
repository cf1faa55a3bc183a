import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { MatchDate } from "./match-date";
import { Score } from "./score";
import { TeamName } from "./team-name";
import { teamOf, type League } from "./views";
import { useWeekName } from "./week-name";

export function MatchdayResults({ league }: { league: League }): ReactNode {
  const t = useTranslations("career");
  const weekName = useWeekName();
  const [chosen, choose] = useState<number>();
  const matchday = chosen ?? Math.max(1, league.fixtures.findLast(({ result }) => result)?.matchday ?? 1);
  const fixtures = league.fixtures.filter((fixture) => fixture.matchday === matchday);
  const rounds = league.fixtures.at(-1)?.matchday ?? 1;
  const turn = (by: number): void => choose(((matchday - 1 + by + rounds) % rounds) + 1);
  return (
    <Panel flush icon="ball" title={t("league.results")}>
      <div className="flex items-center justify-between border-b px-2 py-1.5">
        <Button variant="ghost" icon="back" aria-label={t("league.previous")} onClick={() => turn(-1)} />
        <p role="status" className="text-center text-sm leading-tight text-muted">
          <strong className="block text-base text-ink">{weekName(matchday)}</strong>{" "}
          {fixtures[0] && <MatchDate date={fixtures[0].date} />}
        </p>
        <Button variant="ghost" icon="next" aria-label={t("league.next")} onClick={() => turn(1)} />
      </div>
      <ul className="text-xs sm:text-sm">
        {fixtures.map((fixture) => (
          <li
            key={fixture.id}
            className={clsx(
              "grid min-h-12 grid-cols-[1fr_auto_1fr] items-center gap-2 border-b px-2 py-1 last:border-b-0",
              [fixture.home, fixture.away].includes(league.clubId) && "bg-ochre-soft font-bold",
            )}
          >
            <TeamName team={teamOf(league, fixture.home)} className="flex-row-reverse text-right" />
            <Score league={league} fixture={fixture} />
            <TeamName team={teamOf(league, fixture.away)} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
