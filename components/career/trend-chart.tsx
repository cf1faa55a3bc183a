import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { MATCHDAYS } from "@/lib/career/rules/balance";

interface TrendChartProps {
  title: string;
  points: readonly { matchday: number; value: number }[];
  /** The values marked on the axis, from the top of the chart to the bottom. */
  axis: readonly [number, ...number[]];
  /** The line's colour, as a text class. */
  ink: string;
}

const MATCHDAYS_MARKED = [1, MATCHDAYS / 2, MATCHDAYS];

/** One figure over a season. The same figures are in the table under the charts. */
export function TrendChart({ title, points, axis, ink }: TrendChartProps): ReactNode {
  const t = useTranslations("career.weeks");
  const [top, bottom = top] = [axis[0], axis.at(-1)];
  const x = (matchday: number): number => (100 * (matchday - 1)) / (MATCHDAYS - 1);
  const y = (value: number): number => (100 * (value - top)) / (bottom - top);
  const last = points.at(-1);
  return (
    <figure className="min-w-0">
      <figcaption className="flex items-center justify-between font-extrabold">
        {title}
        {last && (
          <Explain text={t("league", { number: last.matchday })} className="text-xl font-black">
            {Math.floor(last.value)}
          </Explain>
        )}
      </figcaption>
      <svg aria-hidden className={`mt-3 mb-6 ml-7 h-32 w-[calc(100%-2.25rem)] overflow-visible text-xs ${ink}`}>
        {axis.map((value) => (
          <g key={value}>
            <line x2="100%" y1={`${y(value)}%`} y2={`${y(value)}%`} className="stroke-line" strokeDasharray="4 4" />
            <text x="-8" y={`${y(value)}%`} dy="4" textAnchor="end" className="fill-muted">
              {value}
            </text>
          </g>
        ))}
        {MATCHDAYS_MARKED.map((matchday) => (
          <text key={matchday} x={`${x(matchday)}%`} y="100%" dy="18" textAnchor="middle" className="fill-muted">
            {matchday}
          </text>
        ))}
        {points.map((point, index) => {
          const from = points[index - 1] ?? point;
          const [x2, y2] = [`${x(point.matchday)}%`, `${y(point.value)}%`];
          return (
            <g key={point.matchday} className="fill-current stroke-current">
              <title>{`${t("league", { number: point.matchday })}: ${Math.floor(point.value)}`}</title>
              <line x1={`${x(from.matchday)}%`} y1={`${y(from.value)}%`} x2={x2} y2={y2} strokeWidth="2" />
              <rect x={x2} y={y2} width="6" height="6" transform="translate(-3 -3)" />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
