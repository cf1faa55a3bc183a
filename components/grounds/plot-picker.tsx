import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import type { View } from "@/lib/game/types";
import { MAP_RADIUS } from "@/lib/world/rules/map/balance";
import { cellKey, type Cell } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import { isBuildable } from "@/lib/world/rules/map/placement";
import { PLOTS_AROUND } from "@/lib/world/rules/satellites/balance";
import { goodAt } from "@/lib/world/rules/satellites/soil";

type Plots = View<"satellite.plots">;

const OFFSETS = Array.from({ length: 2 * PLOTS_AROUND + 1 }, (_, index) => index - PLOTS_AROUND);
const MARKS = { own: "shirt", taken: "flag", landmark: "star", closed: "close" } as const;
const STEPS = [
  ["west", -1, 0, "rotate-180"],
  ["north", 0, 1, "-rotate-90"],
  ["south", 0, -1, "rotate-90"],
  ["east", 1, 0, ""],
] as const;

export function stateOf({ taken }: Plots, cell: Cell): keyof typeof MARKS | "free" {
  const ground = taken.find((other) => cellKey(other) === cellKey(cell));
  if (ground) return ground.isOwn ? "own" : "taken";
  return isBuildable(cell) ? "free" : landmarkAt(cell) ? "landmark" : "closed";
}

const onMap = (coordinate: number): number => Math.max(-MAP_RADIUS, Math.min(MAP_RADIUS, coordinate));

interface PlotPickerProps {
  plots: Plots;
  chosen: Cell | undefined;
  onChoose: (cell: Cell) => void;
  onLook: (middle: Cell) => void;
}

/** The fields around a cell, each with what grows there. They are radio buttons, so the arrow keys work. */
export function PlotPicker({ plots, chosen, onChoose, onLook }: PlotPickerProps): ReactNode {
  const t = useTranslations("satellite.plots");
  const cells = OFFSETS.flatMap((down) => OFFSETS.map((across) => ({ x: plots.x + across, y: plots.y - down })));
  const look = (east: number, north: number): void =>
    onLook({ x: onMap(plots.x + east * PLOTS_AROUND), y: onMap(plots.y + north * PLOTS_AROUND) });
  return (
    <div className="flex flex-col items-center gap-3">
      <fieldset className="turf grid w-full max-w-md min-w-0 grid-cols-7 gap-0.5 rounded-sm border-2 border-edge p-1">
        <legend className="sr-only">{t("label")}</legend>
        {cells.map((cell) => {
          const [key, state, good] = [cellKey(cell), stateOf(plots, cell), goodAt(cell)];
          const name = t("cell", { ...cell, state, good });
          return (
            <label
              key={key}
              title={name}
              className={clsx(
                "relative grid aspect-square place-items-center rounded-xs border-2 has-checked:border-night has-checked:bg-sun",
                state === "free" ? "border-night/15 hover:bg-cream/40" : "border-night/50",
                state === "own" ? "bg-tile text-cream" : state !== "free" && "bg-night/60 text-cream",
              )}
            >
              <input
                type="radio"
                name="plot"
                aria-label={name}
                disabled={state !== "free"}
                checked={chosen !== undefined && cellKey(chosen) === key}
                onChange={() => onChoose(cell)}
                className="absolute inset-0 size-full cursor-pointer appearance-none disabled:cursor-not-allowed"
              />
              {state === "free" ? (
                <GoodIcon good={good} className="sm:size-8" />
              ) : (
                <Icon name={MARKS[state]} scale={2} />
              )}
            </label>
          );
        })}
      </fieldset>
      <div className="flex gap-2">
        {STEPS.map(([way, east, north, turn]) => (
          <Button
            key={way}
            size="sm"
            variant="secondary"
            aria-label={t(way)}
            title={t(way)}
            onClick={() => look(east, north)}
          >
            <Icon name="next" className={turn} />
          </Button>
        ))}
      </div>
      <ul className="flex flex-wrap justify-center gap-x-4 text-sm text-muted">
        {(["own", "taken", "landmark", "closed"] as const).map((state) => (
          <li key={state} className="flex items-center gap-1.5">
            <Icon name={MARKS[state]} /> {t(state)}
          </li>
        ))}
      </ul>
    </div>
  );
}
