import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Benefit } from "@/components/ground/benefit";
import { Plot } from "@/components/ground/plot";
import { Badge } from "@/components/ui/badge";
import { formatDuration } from "@/components/ui/format-duration";
import { CLUBHOUSE_NEEDED, MAX_LEVEL } from "@/lib/ground/rules/balance";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import type { Estate } from "@/lib/ground/rules/estate";
import { ALL_GRASS } from "@/lib/ground/rules/tiles";
import { buildTimeOf, costOf } from "@/lib/ground/rules/works";
import { fill } from "@/lib/help/rules/manual";
import { FigureTable, type TableProps } from "./figure-table";

/** No cobbles, results or neighbours, so that a building shows only what it gives by itself. */
const BARE_GROUND: Estate = { good: "corn", tiles: ALL_GRASS, results: [], buildings: [] };
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, below) => below + 1);

function Building({ kind, words }: TableProps & { kind: BuildingKind }): ReactNode {
  const [t, needed] = [useTranslations("ground.buildings"), CLUBHOUSE_NEEDED[kind]];
  return (
    <li className="flex gap-3">
      <Plot kind={kind} look={1} className="w-26" />
      <div className="min-w-0 text-sm">
        <h3 className="text-xl leading-none">{t(kind)}</h3>
        {needed && <Badge tone="ochre">{fill(words.needs, { level: needed })}</Badge>}
        <dl>
          {[1, MAX_LEVEL].map((level) => (
            <div key={level} className="mt-1">
              <dt className="eyebrow text-muted">{fill(words.level, { level })}</dt>
              <dd className="leading-snug">
                <Benefit ground={BARE_GROUND} kind={kind} level={level} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </li>
  );
}

export function Buildings({ words }: TableProps): ReactNode {
  return (
    <ul className="grid gap-5 px-3 pb-5 sm:px-6 md:grid-cols-2">
      {BUILDING_KINDS.map((kind) => (
        <Building key={kind} kind={kind} words={words} />
      ))}
    </ul>
  );
}

/** A unit a line, so that all ten levels fit across the page. */
function BuildTime({ level }: { level: number }): ReactNode {
  return <span className="whitespace-pre">{formatDuration(buildTimeOf(level)).replace(/ (?=\d)/, "\n")}</span>;
}

export function Costs({ words }: TableProps): ReactNode {
  const [t, format] = [useTranslations("ground.buildings"), useFormatter()];
  const whole = (kind: BuildingKind, level: number): string =>
    format.number(Object.values(costOf(kind, level)).reduce((sum, amount) => sum + amount));
  return (
    <FigureTable
      label={words.costs}
      headings={[words.byLevel, ...LEVELS.map(String)]}
      rows={[
        { key: "time", name: words.time, figures: LEVELS.map((level) => <BuildTime key={level} level={level} />) },
        ...BUILDING_KINDS.map((kind) => ({
          key: kind,
          name: t(kind),
          figures: LEVELS.map((level) => whole(kind, level)),
        })),
      ]}
    />
  );
}
