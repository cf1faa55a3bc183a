import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sizeOf } from "@/lib/ground/rules/buildings";
import { EVERY_SPOT, GATE, GRID_SIZE, type Spot } from "@/lib/ground/rules/grid";
import { tileAt, type Layout, type TileKind } from "@/lib/ground/rules/tiles";

const WASHES: Record<TileKind, string> = { grass: "#cfe0a8", proGrass: "#6fae6a", cobbles: "#a9a3a6", dirt: "#dcb47c" };
const MARKS = [1, 5, 10, 15, 20, 25, 30, 35, 40];
const LINES = Array.from({ length: GRID_SIZE + 1 }, (_, at) => `M${at} 0v${GRID_SIZE}M0 ${at}h${GRID_SIZE}`).join("");
const LETTERS = 4;

const outline = (spots: readonly Spot[]): string => spots.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");

interface GroundPlanProps {
  layout: Layout;
  /** The tiles that a form is about. */
  marked?: readonly Spot[];
  isRefused?: boolean;
}

/** The surveyor's plan, with columns and rows numbered. The form beside it says the same in words. */
export function GroundPlan({ layout, marked = [], isRefused }: GroundPlanProps): ReactNode {
  const t = useTranslations("ground.buildings");
  return (
    <svg aria-hidden viewBox="-2.5 -2.5 43.5 43.5" className="w-full rounded-sm border-2 border-edge bg-cream">
      {Object.entries(WASHES).map(([tile, wash]) => (
        <path key={tile} fill={wash} d={outline(EVERY_SPOT.filter((spot) => tileAt(layout.tiles, spot) === tile))} />
      ))}
      <path d={LINES} strokeWidth={0.04} className="stroke-night/30" />
      <path d={`M${GATE[0].x} ${GRID_SIZE}h2`} strokeWidth={0.8} className="stroke-tile" />
      <g fontSize={1.4} textAnchor="middle" dominantBaseline="central" className="fill-night font-extrabold">
        {MARKS.map((mark) => (
          <g key={mark}>
            <text x={mark - 0.5} y={-1.2}>
              {mark}
            </text>
            <text x={-1.2} y={mark - 0.5}>
              {mark}
            </text>
          </g>
        ))}
        {layout.buildings.map(({ kind, x, y }) => {
          const [size, name] = [sizeOf(kind), t(kind)];
          return (
            <g key={kind} transform={`translate(${x} ${y})`}>
              <rect width={size} height={size} strokeWidth={0.2} className="fill-cream stroke-night" />
              <text x={size / 2} y={size / 2}>
                {name.slice(0, (size / 4) * LETTERS)}
              </text>
            </g>
          );
        })}
      </g>
      <path d={outline(marked)} className={clsx("opacity-70", isRefused ? "fill-tile" : "fill-sea")} />
    </svg>
  );
}
