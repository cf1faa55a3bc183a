import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import { FormGuide } from "./form-guide";
import { TeamName } from "./team-name";
import { teamOf, type League } from "./views";

type Row = League["table"][number];

const ZONE_MARKS = {
  champion: "shadow-[inset_5px_0_0_var(--color-pine)]",
  playOff: "shadow-[inset_5px_0_0_var(--color-sea)]",
  relegation: "shadow-[inset_5px_0_0_var(--color-danger)]",
};

const ALWAYS = ["played", "goalDifference", "points"];
const FIGURES = ["played", "won", "drawn", "lost", "goalsFor", "goalsAgainst", "goalDifference", "points"] as const;
const roomFor = (figure: string): string => clsx("figure", !ALWAYS.includes(figure) && "hidden @xl:table-cell");

function Points({ league, row }: { league: League; row: Row }): ReactNode {
  const t = useTranslations("career");
  const { won, drawn, lost, aheadBy } = row;
  const below = league.table[row.position];
  const tieBreak = aheadBy && below ? t(`aheadBy.${aheadBy}`, { team: teamOf(league, below.team).name }) : "";
  return (
    <Explain text={`${t("points", { won, drawn, lost })} ${tieBreak}`} className="justify-end text-base font-black">
      {row.points}
    </Explain>
  );
}

/** The whole table, or some rows of it. It shows more columns the more room it is given. */
export function LeagueTable({ league, rows = league.table }: { league: League; rows?: readonly Row[] }): ReactNode {
  const t = useTranslations("career");
  const format = useFormatter();
  const figureOf = (row: Row, figure: (typeof FIGURES)[number]): ReactNode => {
    if (figure === "points") return <Points league={league} row={row} />;
    return format.number(row[figure], { signDisplay: figure === "goalDifference" ? "exceptZero" : "auto" });
  };
  return (
    <DataTable label={t("league.table")} className="@container [&_:is(td,th)]:py-1.5">
      <thead>
        <tr>
          <th scope="col" className="w-0">
            <span className="sr-only">{t("columns.position")}</span>
          </th>
          <th scope="col">{t("columns.team")}</th>
          {FIGURES.map((figure) => (
            <th key={figure} scope="col" className={roomFor(figure)}>
              <Explain text={t(`figures.${figure}.text`)} className="justify-end">
                {t(`figures.${figure}.short`)}
              </Explain>
            </th>
          ))}
          <th scope="col" className="hidden w-34 @2xl:table-cell">
            {t("columns.form")}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.team} data-own={row.team === league.clubId}>
            <td className={clsx("figure font-extrabold", row.zone && ZONE_MARKS[row.zone])}>
              {row.zone ? (
                <Explain text={t(`zones.${row.zone}`)} className="justify-end">
                  {row.position}
                </Explain>
              ) : (
                row.position
              )}
            </td>
            <th scope="row" className="font-[inherit]">
              <TeamName team={teamOf(league, row.team)} />
            </th>
            {FIGURES.map((figure) => (
              <td key={figure} className={roomFor(figure)}>
                {figureOf(row, figure)}
              </td>
            ))}
            <td className="hidden @2xl:table-cell">
              <FormGuide outcomes={row.form} />
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
