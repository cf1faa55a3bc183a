import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Point } from "./views";

const MOST_DOTS = 20;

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
  const y = (value: number): number => (top === bottom ? 50 : (100 * (value - top)) / (bottom - top));
  const x = ({ at }: Point): number => (100 * (at - first.at)) / (last.at - first.at);
  const line = points.map((point) => `${x(point)},${y(point[figure])}`).join(" ");
  return (
    <figure className={figure === "rank" ? "text-clay" : "text-pine"}>
      <figcaption className="text-sm font-extrabold text-ink">{title}</figcaption>
      <svg aria-hidden className="mt-3 mb-8 ml-12 h-20 w-[calc(100%-3.5rem)] overflow-visible text-xs">
        {[...new Set([top, Math.round((top + bottom) / 2), bottom])].map((value) => (
          <g key={value}>
            <line x2="100%" y1={`${y(value)}%`} y2={`${y(value)}%`} className="stroke-line" strokeDasharray="4 4" />
            <text x="-8" y={`${y(value)}%`} dy="4" textAnchor="end" className="fill-muted">
              {format.number(value)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
          <polygon points={`0,100 ${line} 100,100`} className="fill-current opacity-10" />
          <polyline points={line} fill="none" stroke="currentColor" strokeWidth="2" vectorEffect="non-scaling-stroke" />
        </svg>
        {points.map((point) => (
          <rect
            key={point.at}
            x={`${x(point)}%`}
            y={`${y(point[figure])}%`}
            width="6"
            height="6"
            transform="translate(-3 -3)"
            className={
              points.length <= MOST_DOTS || point === last ? "fill-current" : "fill-transparent hover:fill-current"
            }
          >
            <title>{`${t("day", { day: point.day })}: ${format.number(point[figure])}`}</title>
          </rect>
        ))}
        <text y="100%" dy="18" className="fill-muted">
          {t("day", { day: first.day })}
        </text>
        <text x="100%" y="100%" dy="18" textAnchor="end" className="fill-muted">
          {t("now")}
        </text>
      </svg>
    </figure>
  );
}
