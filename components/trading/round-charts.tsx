import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { FIGURES, type Figure, type RoundFigures } from "@/lib/trading/rules/tables/figures";
import { institutionOf, ROUNDS } from "@/lib/trading/rules/tables/institutions";
import { EMBLEMS } from "./institution";

const FILLS: Record<Figure, string> = { trades: "bg-pine", snatches: "bg-danger", points: "bg-sun" };
const WORLD_FILL = "bg-[repeating-linear-gradient(135deg,var(--color-muted)_0_2px,transparent_2px_5px)]";

interface Series {
  rounds: readonly RoundFigures[];
  world: readonly RoundFigures[];
}

function Bar({ value, most, fill, ink }: { value?: number; most: number; fill: string; ink: string }): ReactNode {
  const format = useFormatter();
  if (value === undefined) return null;
  return (
    <div
      className={clsx("relative w-5 rounded-t-xs border-2 border-b-0 border-edge sm:w-6", fill)}
      style={{ height: `${(100 * value) / most}%` }}
    >
      <span className={clsx("absolute bottom-full left-1/2 -translate-x-1/2 pb-0.5 text-xs", ink)}>
        {format.number(value, { maximumFractionDigits: value < 10 ? 1 : 0 })}
      </span>
    </div>
  );
}

function Chart({ figure, rounds, world }: Series & { figure: Figure }): ReactNode {
  const t = useTranslations("table");
  const most = Math.max(1, ...[...rounds, ...world].map((one) => one[figure]));
  const columns = ROUNDS.map((_, index) => {
    const [here, average] = [rounds, world].map((series) => series.find(({ round }) => round === index + 1)?.[figure]);
    return { round: index + 1, here, average, ...institutionOf(index + 1) };
  });
  return (
    <figure className="min-w-0">
      <figcaption className="font-extrabold">{t(`charts.${figure}`)}</figcaption>
      <ol className="grid grid-cols-5">
        {columns.map(({ round, name, here, average }) => (
          <li key={round} className={clsx("min-w-0", round % 2 === 0 && "bg-sunken")}>
            <span className="sr-only">
              {t("charts.column", { round, institution: t(`institutions.${name}.name`) })}{" "}
              {here !== undefined && t("charts.here", { value: here })}{" "}
              {average !== undefined && t("charts.average", { value: average })}
            </span>
            <div aria-hidden>
              <div className="flex h-36 items-end justify-center gap-0.5 border-b-2 border-edge pt-6">
                <Bar value={here} most={most} fill={FILLS[figure]} ink="font-black" />
                <Bar value={average} most={most} fill={WORLD_FILL} ink="text-muted" />
              </div>
              <p className="flex items-center justify-center gap-1 pt-1 text-sm font-extrabold">
                {round} <Icon name={EMBLEMS[name]} className="text-clay" />
              </p>
              <p className="truncate pb-1 text-center text-xs text-muted">{t(`institutions.${name}.short`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** Trades, snatches and points under each institution, with the world's beside this table's. */
export function RoundCharts(series: Series): ReactNode {
  const t = useTranslations("table.charts");
  return (
    <>
      <div className="grid grid-cols-1 gap-x-6 gap-y-4 lg:grid-cols-3">
        {FIGURES.map((figure) => (
          <Chart key={figure} figure={figure} {...series} />
        ))}
      </div>
      <p className="mt-3 flex items-start gap-2 text-sm text-muted">
        {series.world.length > 0 && (
          <span className={clsx("mt-0.5 size-4 shrink-0 border-2 border-edge", WORLD_FILL)} />
        )}
        {t(series.world.length > 0 ? "world" : "noWorld")}
      </p>
    </>
  );
}
