import { useFormatter, useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { kitColourHex } from "@/components/art/palette";
import { Explain } from "@/components/ui/explain";
import { Panel } from "@/components/ui/panel";
import { SIDES } from "@/lib/match/rules/pitch";
import type { Summary } from "@/lib/match/rules/statistics";
import type { Strips } from "@/lib/match/rules/strips";
import type { Teams } from "./match-state";

const ROWS = [
  "possession",
  "shots",
  "shotsOnTarget",
  "expectedGoals",
  "passesCompleted",
  "corners",
  "fouls",
  "offsides",
  "yellows",
] as const;

interface StatisticsProps {
  teams: Teams;
  strips: Strips;
  statistics: Summary["statistics"];
}

export const Statistics = memo(function Statistics({ teams, strips, statistics }: StatisticsProps): ReactNode {
  const t = useTranslations("match.statistics");
  const format = useFormatter();
  const figure = (row: (typeof ROWS)[number], value: number): string =>
    row === "possession"
      ? format.number(value / 100, { style: "percent" })
      : format.number(value, { minimumFractionDigits: Number(row === "expectedGoals"), maximumFractionDigits: 1 });
  return (
    <Panel title={t("title")} icon="book">
      <ul className="flex flex-col gap-2.5">
        {ROWS.map((row) => (
          <li key={row} className="grid grid-cols-[3.5rem_1fr_3.5rem] items-center text-sm">
            <span className="col-start-2 row-start-1 text-center text-muted">
              <Explain text={t(`${row}.help`)}>{t(`${row}.name`)}</Explain>
            </span>
            {SIDES.map((side) => (
              <span key={side} className={`row-start-1 font-extrabold ${side === "away" ? "text-right" : ""}`}>
                <span className="sr-only">{teams[side].name} </span>
                {figure(row, statistics[side][row])}
              </span>
            ))}
            <span
              aria-hidden
              className="col-span-3 flex h-2.5 gap-px overflow-hidden rounded-xs border border-edge bg-sunken"
            >
              {SIDES.map((side) => (
                <span
                  key={side}
                  className="transition-[flex-grow]"
                  style={{
                    flexGrow: statistics[side][row] * 100,
                    background: kitColourHex(strips[side].outfield.primary),
                  }}
                />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
});
