import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { LineChart } from "@/components/ui/line-chart";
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

const tickAt = (value: number): { value: number; label: string } => ({ value, label: String(value) });

/** One figure over a season. The same figures are in the table under the charts. */
export function TrendChart({ title, points, axis, ink }: TrendChartProps): ReactNode {
  const t = useTranslations("career.weeks");
  const line = points.map(({ matchday, value }) => ({
    x: matchday,
    y: value,
    title: `${t("league", { number: matchday })}: ${Math.floor(value)}`,
  }));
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
      <LineChart across={MATCHDAYS_MARKED.map(tickAt)} down={axis.map(tickAt)} lines={[{ ink, points: line }]} />
    </figure>
  );
}
