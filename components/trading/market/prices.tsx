import { useFormatter, useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { SelectField } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import type { View } from "@/lib/game/types";
import { RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import { PRICE_RANGES, STANDING_RATE } from "@/lib/trading/rules/market/balance";
import { likelyPair } from "./likely-pair";
import type { Need, Own } from "./views";

type Range = keyof typeof PRICE_RANGES;
const SERIES = [
  { name: "people", withComputer: false, ink: "text-clay", dash: undefined },
  { name: "computers", withComputer: true, ink: "text-sea", dash: "3 4" },
] as const;

/** Two lines: what people paid each other, and what changed hands with computer clubs. */
function Chart({ prices: { from, until, points }, range }: { prices: View<"market.prices">; range: Range }): ReactNode {
  const [t, format, locale] = [useTranslations("market.prices"), useFormatter(), useLocale()];
  const top = Math.ceil(Math.max(STANDING_RATE, ...points.map(({ price }) => price)) / 2) * 2;
  const x = (at: number): string => `${(100 * (at - from)) / (until - from)}%`;
  const y = (price: number): string => `${100 - (100 * price) / top}%`;
  const when = (at: number): string =>
    new Date(at).toLocaleString(locale, {
      day: "numeric",
      month: "short",
      hour: range === "days" ? "numeric" : undefined,
    });
  return (
    <figure>
      <svg aria-hidden className="mt-3 mb-7 ml-7 h-32 w-[calc(100%-2.25rem)] overflow-visible text-xs">
        {[0, top / 2, top].map((price) => (
          <g key={price}>
            <line x2="100%" y1={y(price)} y2={y(price)} className="stroke-line" strokeWidth={price ? 1 : 2} />
            <text x="-8" y={y(price)} dy="4" textAnchor="end" className="fill-muted">
              {format.number(price, { notation: "compact" })}
            </text>
          </g>
        ))}
        <text y="100%" dy="18" className="fill-muted">
          {t(`ago.${range}`)}
        </text>
        <text x="100%" y="100%" dy="18" textAnchor="end" className="fill-muted">
          {t("now")}
        </text>
        {SERIES.flatMap(({ withComputer, ink, dash }) =>
          points
            .filter((point) => point.withComputer === withComputer)
            .map((point, index, line) => {
              const { at, price } = line[index - 1] ?? point;
              return (
                <g key={`${ink}/${point.at}`} className={`fill-current stroke-current ${ink}`}>
                  <title>{t("point", { when: when(point.at), price: point.price, trades: point.trades })}</title>
                  <line
                    x1={x(at)}
                    y1={y(price)}
                    x2={x(point.at)}
                    y2={y(point.price)}
                    strokeWidth="2"
                    strokeDasharray={dash}
                  />
                  <rect
                    x={x(point.at)}
                    y={y(point.price)}
                    width="6"
                    height="6"
                    rx={dash && 3}
                    transform="translate(-3 -3)"
                  />
                </g>
              );
            }),
        )}
      </svg>
      <figcaption className="grid gap-1 text-sm">
        {SERIES.map(({ name, withComputer, ink, dash }) => {
          const line = points.filter((point) => point.withComputer === withComputer);
          const [last, all] = [line.at(-1), line.map(({ price }) => price)];
          return (
            <p key={name}>
              <span
                aria-hidden
                className={`mr-1.5 inline-block w-5 border-t-3 border-current align-middle ${ink} ${dash ? "border-dotted" : ""}`}
              />
              <strong>{t(name)}</strong>{" "}
              <span className="text-muted">
                {last ? t("summary", { last: last.price, low: Math.min(...all), high: Math.max(...all) }) : t("none")}
              </span>
            </p>
          );
        })}
      </figcaption>
    </figure>
  );
}

export function Prices({ own, need }: { own: Own; need: Need }): ReactNode {
  const [t, names] = [useTranslations("market.prices"), useTranslations("ground.resources")];
  const { gives, asks } = likelyPair(own, need);
  const [pair, setPair] = useState({ good: asks, in: gives });
  const [range, setRange] = useState<Range>("days");
  const query = useGameQuery("market.prices", { ...pair, range }, { keepPrevious: true });
  const choose = (side: keyof typeof pair, resource: Resource): void =>
    setPair(Object.values(pair).includes(resource) ? { good: pair.in, in: pair.good } : { ...pair, [side]: resource });
  const ranges = (Object.keys(PRICE_RANGES) as Range[]).map((value) => ({ value, label: t(`ranges.${value}`) }));
  return (
    <Panel
      title={t("title")}
      action={<Segmented label={t("range")} hideLabel value={range} options={ranges} onChange={setRange} />}
    >
      <div className="mb-5 grid grid-cols-2 gap-3">
        {(["good", "in"] as const).map((side) => (
          <SelectField
            key={side}
            label={t(side)}
            value={pair[side]}
            onChange={(event) => choose(side, event.target.value as Resource)}
          >
            {RESOURCES.map((resource) => (
              <option key={resource} value={resource}>
                {names(resource)}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <Loaded query={query}>{(prices) => <Chart prices={prices} range={range} />}</Loaded>
    </Panel>
  );
}
