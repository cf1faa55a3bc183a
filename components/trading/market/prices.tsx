import { useFormatter, useLocale, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { EmptyState } from "@/components/ui/empty-state";
import { SelectField } from "@/components/ui/field";
import { LineChart } from "@/components/ui/line-chart";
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
  { name: "people", withComputer: false, ink: "text-clay", isDotted: false },
  { name: "computers", withComputer: true, ink: "text-sea", isDotted: true },
] as const;

/** Two lines: what people paid each other, and what changed hands with computer clubs. */
function Chart({ prices: { from, until, points }, range }: { prices: View<"market.prices">; range: Range }): ReactNode {
  const [t, format, locale] = [useTranslations("market.prices"), useFormatter(), useLocale()];
  if (points.length === 0) {
    return (
      <EmptyState icon="chart" title={t("empty.title")}>
        {t("empty.text", { rate: STANDING_RATE })}
      </EmptyState>
    );
  }
  const top = Math.ceil(Math.max(STANDING_RATE, ...points.map(({ price }) => price)) / 2) * 2;
  const when = (at: number): string =>
    new Date(at).toLocaleString(locale, {
      day: "numeric",
      month: "short",
      hour: range === "days" ? "numeric" : undefined,
    });
  return (
    <figure>
      <LineChart
        across={[
          { value: from, label: t(`ago.${range}`) },
          { value: until, label: t("now") },
        ]}
        down={[top, top / 2, 0].map((value) => ({ value, label: format.number(value, { notation: "compact" }) }))}
        lines={SERIES.map(({ withComputer, ink, isDotted }) => ({
          ink,
          isDotted,
          points: points
            .filter((point) => point.withComputer === withComputer)
            .map(({ at, price, trades }) => ({
              x: at,
              y: price,
              title: t("point", { when: when(at), price, trades }),
            })),
        }))}
      />
      <figcaption className="grid gap-1 text-sm">
        {SERIES.map(({ name, withComputer, ink, isDotted }) => {
          const line = points.filter((point) => point.withComputer === withComputer);
          const [last, all] = [line.at(-1), line.map(({ price }) => price)];
          return (
            <p key={name}>
              <span
                aria-hidden
                className={`mr-1.5 inline-block w-5 border-t-3 border-current align-middle ${ink} ${isDotted ? "border-dotted" : ""}`}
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
