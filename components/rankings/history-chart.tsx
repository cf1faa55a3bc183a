import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LineChart } from "@/components/ui/line-chart";
import type { Point } from "./views";

interface ChartProps {
  title: string;
  points: readonly Point[];
  figure: "rank" | "score";
}

/** One figure over time, with the better end of the scale at the top. The same figures are in a table under it. */
export function HistoryChart({ title, points, figure }: ChartProps): ReactNode {
  const [t, format] = [useTranslations("rankings.history"), useFormatter()];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const values = points.map((point) => point[figure]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [top, bottom] = figure === "rank" ? [least, most] : [most, least];
  const marked = [...new Set([top, Math.round((top + bottom) / 2), bottom])];
  const line = points.map((point) => ({
    x: point.at,
    y: point[figure],
    title: `${t("day", { day: point.day })}: ${format.number(point[figure])}`,
  }));
  return (
    <figure>
      <figcaption className="text-sm font-extrabold">{title}</figcaption>
      <LineChart
        isLow
        across={[
          { value: first.at, label: t("day", { day: first.day }) },
          { value: last.at, label: t("now") },
        ]}
        down={marked.map((value) => ({ value, label: format.number(value) }))}
        lines={[{ ink: figure === "rank" ? "text-clay" : "text-pine", points: line }]}
      />
    </figure>
  );
}
