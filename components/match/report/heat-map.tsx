import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { hex, PALETTE } from "@/components/art/palette";
import { Panel } from "@/components/ui/panel";
import { PITCH, type Side } from "@/lib/match/rules/pitch";
import { HEAT_GRID, type Summary } from "@/lib/match/rules/statistics";
import { sectorAt, SECTORS } from "@/lib/match/rules/touchline";
import { sum, sumBy } from "@/lib/platform/rules/numbers";
import type { Teams } from "../match-state";
import { SideSwitch } from "../side-switch";
import { ChalkMap } from "./chalk-map";

const WARMTH = [undefined, PALETTE.grass, PALETTE.lime, PALETTE.gold, PALETTE.orange, PALETTE.red];
const CELL = { width: PITCH.length / HEAT_GRID.columns, height: PITCH.width / HEAT_GRID.rows };
/** The scale tops out here, among the cells from cold to hot, so that one busy spot doesn't chill the rest. */
const HOTTEST_SHARE = 0.96;

export function HeatMap({
  teams,
  ownSide,
  statistics,
}: {
  teams: Teams;
  ownSide: Side;
  statistics: Summary["statistics"];
}): ReactNode {
  const t = useTranslations("match.heatMap");
  const [side, setSide] = useState(ownSide);
  const { heat } = statistics[side];
  const cells = heat.map((value, at) => ({
    value,
    x: (at % HEAT_GRID.columns) * CELL.width,
    y: Math.floor(at / HEAT_GRID.columns) * CELL.height,
  }));
  const top = heat.toSorted((one, other) => one - other)[Math.floor(heat.length * HOTTEST_SHARE)] || 1;
  const total = sum(heat) || 1;
  const [defence = 0, midfield = 0, attack = 0] = SECTORS.map(
    (sector) => sumBy(cells, ({ value, x }) => (sectorAt(x + CELL.width / 2) === sector ? value : 0)) / total,
  );
  const squares = cells.map(({ value, ...corner }, at) => {
    const colour = WARMTH[Math.round(Math.min(1, value / top) * (WARMTH.length - 1))];
    return colour && <rect key={at} {...corner} {...CELL} fill={hex(colour)} shapeRendering="crispEdges" />;
  });
  return (
    <Panel title={t("title")} icon="shirt">
      <SideSwitch label={t("title")} teams={teams} side={side} onChange={setSide} />
      <ChalkMap label={t("picture", { team: teams[side].name })} under={squares} />
      <p className="mt-2 text-xs text-muted">{t("thirds", { defence, midfield, attack })}</p>
    </Panel>
  );
}
