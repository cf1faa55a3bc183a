import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { LocalTime } from "@/components/ui/time";
import type { BoardName } from "@/lib/rankings/rules/boards";
import { HistoryChart } from "./history-chart";

export function History({ board, id }: { board: BoardName; id: string }): ReactNode {
  const [t, format] = [useTranslations("rankings"), useFormatter()];
  const score = t(`boards.${board}.name`);
  return (
    <Loaded query={useGameQuery("rankings.history", { board, id })}>
      {({ points }) =>
        points.length < 2 ? (
          <p className="text-sm text-muted">{t("history.tooSoon")}</p>
        ) : (
          <>
            <HistoryChart title={t("rank")} points={points} figure="rank" />
            <HistoryChart title={score} points={points} figure="score" />
            <details>
              <summary className="py-1 text-sm font-bold">{t("history.figures")}</summary>
              <DataTable label={t("history.figures")} className="max-h-64">
                <thead>
                  <tr>
                    <th>{t("history.when")}</th>
                    <th className="figure">{t("rank")}</th>
                    <th className="figure">{score}</th>
                  </tr>
                </thead>
                <tbody>
                  {points.toReversed().map((point) => (
                    <tr key={point.at}>
                      <td>
                        <LocalTime at={point.at} />
                      </td>
                      <td className="figure">{format.number(point.rank)}</td>
                      <td className="figure">{format.number(point.score)}</td>
                    </tr>
                  ))}
                </tbody>
              </DataTable>
            </details>
          </>
        )
      }
    </Loaded>
  );
}
