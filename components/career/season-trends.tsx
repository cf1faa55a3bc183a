import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Panel } from "@/components/ui/panel";
import { BOARD, LAST_PLAY_OFF_PLACE, LEAGUE_SIZE } from "@/lib/career/rules/balance";
import { TrendChart } from "./trend-chart";
import type { League } from "./views";

const CHARTS = [
  { figure: "position", axis: [1, LAST_PLAY_OFF_PLACE, LEAGUE_SIZE], ink: "text-clay" },
  { figure: "confidence", axis: [100, BOARD.start, BOARD.warnsUnder, 0], ink: "text-sea" },
  { figure: "happiness", axis: [100, 50, 0], ink: "text-pine" },
] as const;
const COLUMNS = ["matchday", "predicted", "position", "confidence", "happiness"] as const;

export function SeasonTrends({ league: { diary } }: { league: League }): ReactNode {
  const t = useTranslations("career.history");
  const format = useFormatter();
  return (
    <Panel icon="clock" title={t("thisSeason")}>
      {diary.length === 0 ? (
        <EmptyState title={t("noTrend")}>{t("noTrendHint")}</EmptyState>
      ) : (
        <>
          <div className="grid gap-x-8 gap-y-3 md:grid-cols-3">
            {CHARTS.map(({ figure, axis, ink }) => (
              <TrendChart
                key={figure}
                title={t(`figures.${figure}`)}
                points={diary.map((entry) => ({ matchday: entry.matchday, value: entry[figure] ?? 0 }))}
                axis={axis}
                ink={ink}
              />
            ))}
          </div>
          <details>
            <summary className="link py-1">{t("asTable")}</summary>
            <DataTable label={t("thisSeason")}>
              <thead>
                <tr>
                  {COLUMNS.map((column) => (
                    <th key={column} scope="col" className="figure">
                      {t(`figures.${column}`)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {diary.map((entry) => (
                  <tr key={entry.matchday}>
                    {COLUMNS.map((column) => (
                      <td key={column} className="figure">
                        {format.number(entry[column] ?? 0, { maximumFractionDigits: 1 })}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </DataTable>
          </details>
        </>
      )}
    </Panel>
  );
}
