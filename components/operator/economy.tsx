"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { DataTable } from "@/components/ui/data-table";
import { LineChart } from "@/components/ui/line-chart";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import type { View } from "@/lib/game/types";
import { ECONOMY_DAYS } from "@/lib/operators/rules/limits";
import { CountedAt } from "./counted-at";
import { Scoreboard } from "./scoreboard";

type Flows = View<"operator.economy">["resources"][number];

const LINES = [
  { side: "made", ink: "text-pine", isDotted: false },
  { side: "destroyed", ink: "text-clay", isDotted: true },
] as const;
const DAY_STYLE = { day: "numeric", month: "short" } as const;

function Trend({ days }: Pick<Flows, "days">): ReactNode {
  const [t, format] = [useTranslations("operator.economy"), useFormatter()];
  const top = Math.max(2, ...days.flatMap(({ made, destroyed }) => [made, destroyed]));
  const edges = days.filter((_, index) => index === 0 || index === days.length - 1);
  return (
    <>
      <LineChart
        across={edges.map(({ at }) => ({ value: at, label: format.dateTime(at, DAY_STYLE) }))}
        down={[top, top / 2, 0].map((value) => ({ value, label: format.number(value, { notation: "compact" }) }))}
        lines={LINES.map(({ side, ...look }) => ({
          ...look,
          points: days.map((day) => ({
            x: day.at,
            y: day[side],
            title: t("point", { day: format.dateTime(day.at, DAY_STYLE), amount: day[side] }),
          })),
        }))}
      />
      <p aria-hidden className="flex justify-center gap-5 text-sm font-bold">
        {LINES.map(({ side, ink, isDotted }) => (
          <span key={side} className={`flex items-center gap-2 ${ink}`}>
            <span className={`w-6 border-t-2 border-current ${isDotted ? "border-dashed" : ""}`} />
            {t(side)}
          </span>
        ))}
      </p>
    </>
  );
}

interface Row {
  readonly label: string;
  readonly made?: number;
  readonly destroyed?: number;
}

function FlowTable({ heading, rows }: { heading: string; rows: readonly Row[] }): ReactNode {
  const [t, format] = [useTranslations("operator.economy"), useFormatter()];
  return (
    <DataTable label={heading} className="mt-2">
      <thead>
        <tr>
          <th>{heading}</th>
          {LINES.map(({ side }) => (
            <th key={side} className="figure">
              {t(side)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <td>{row.label}</td>
            {LINES.map(({ side }) => (
              <td key={side} className="figure">
                {row[side] === undefined ? "" : format.number(row[side])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

function ResourcePanel({ flows }: { flows: Flows }): ReactNode {
  const [t, format] = [useTranslations("operator.economy"), useFormatter()];
  const figures = (["made", "destroyed", "held"] as const).map((key) => ({
    label: t(key),
    value: format.number(flows[key], { notation: "compact", maximumSignificantDigits: 3 }),
  }));
  const byAccount = flows.accounts.map(({ account, amount }) => ({
    label: account,
    [account.startsWith("source:") ? "made" : "destroyed"]: amount,
  }));
  return (
    <Panel title={t("resource", { resource: flows.resource })} icon="chart">
      <Scoreboard figures={figures} />
      <Trend days={flows.days} />
      <details className="mt-2">
        <summary className="link min-h-6 cursor-pointer text-sm">{t("breakdown")}</summary>
        <FlowTable heading={t("where")} rows={byAccount} />
        <FlowTable
          heading={t("day")}
          rows={flows.days.map((day) => ({ ...day, label: format.dateTime(day.at, DAY_STYLE) }))}
        />
      </details>
    </Panel>
  );
}

export function Economy(): ReactNode {
  const t = useTranslations("operator.economy");
  return (
    <Loaded query={useGameQuery("operator.economy")}>
      {({ resources, countedAt }) => (
        <div className="grid items-start gap-5 md:grid-cols-2">
          <p className="text-muted md:col-span-2">
            {t("lead", { days: ECONOMY_DAYS })}
            <CountedAt at={countedAt} what="all" />
          </p>
          {resources.map((flows) => (
            <ResourcePanel key={flows.resource} flows={flows} />
          ))}
        </div>
      )}
    </Loaded>
  );
}
