import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Point, TILE } from "@/components/art/ground/sprite";
import { TilePicture } from "@/components/art/ground/tile-picture";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { toast, toastError } from "@/components/ui/toast";
import { TILE_GOLD } from "@/lib/ground/rules/balance";
import type { Spot } from "@/lib/ground/rules/grid";
import { quotePaint } from "@/lib/ground/rules/routes";
import { NO_STOCK } from "@/lib/ground/rules/stock";
import { paint, TILE_KINDS, type TileKind, type Tiles } from "@/lib/ground/rules/tiles";
import { shortage } from "@/lib/ground/rules/works";
import { Amounts } from "../amounts";
import { useProblem } from "../use-problem";
import type { OwnGroundView } from "../views";
import { Tray } from "./controls";
import { spotOf } from "./model";
import type { Scene } from "./scene";
import { useTool } from "./use-tool";

/** Every tile that a quick hand passed over between two reports of the pointer. */
function spotsBetween(from: Point, to: Point): Spot[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (TILE / 4)) || 1;
  return Array.from({ length: steps + 1 }, (_, step) =>
    spotOf({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }),
  );
}

interface PaintingProps {
  scene: Scene;
  ground: OwnGroundView;
  /** The tiles as they would be, for the stage to show. */
  onPreview: (tiles: Tiles | undefined) => void;
  onClose: () => void;
}

/** Strokes of one surface, shown and priced before anything is paid. */
export function Painting({ scene, ground, onPreview, onClose }: PaintingProps): ReactNode {
  const [t, ui, explain] = [useTranslations("ground"), useTranslations("map"), useProblem()];
  const [tile, setTile] = useState<TileKind>("cobbles");
  const [stroke, setStroke] = useState<readonly Spot[]>([]);
  const brush = useRef<Point>({ x: 0, y: 0 });
  const command = useCommand("ground.paint");
  const { spots, gold } = quotePaint(ground, tile, stroke);
  const [price, preview] = [{ ...NO_STOCK, gold }, paint(ground.tiles, tile, spots)];
  const problem = explain(shortage(price, ground.stock));

  useEffect(() => onPreview(preview), [onPreview, preview]);
  useEffect(() => {
    scene.edit(true);
    return () => {
      scene.edit(false);
      onPreview(undefined);
    };
  }, [scene, onPreview]);

  function brushTo(at: Point): void {
    const passed = spotsBetween(brush.current, at);
    brush.current = at;
    setStroke((before) => {
      const fresh = passed.filter(({ x, y }) => !before.some((spot) => spot.x === x && spot.y === y));
      return fresh.length > 0 ? [...before, ...fresh] : before;
    });
  }

  async function lay(): Promise<void> {
    const { painted } = await command.mutateAsync({ groundId: ground.id, tile, spots });
    setStroke((now) => now.slice(stroke.length));
    toast(t("paint.done", { painted }));
  }

  useTool(scene, {
    press(at) {
      brush.current = at;
      return "drag";
    },
    drag: brushTo,
    tap: brushTo,
    choose(at) {
      brush.current = at;
      brushTo(at);
    },
    key(key) {
      if (key === "Escape") onClose();
      return false;
    },
  });

  return (
    <Tray label={t("paint.title")}>
      <div role="radiogroup" aria-label={t("paint.tile")} className="flex gap-1.5">
        {TILE_KINDS.map((kind) => (
          <label
            key={kind}
            className={clsx(
              "relative flex flex-col items-center rounded-xs border-2 border-transparent p-0.5 text-xs font-extrabold",
              "has-checked:border-ink has-checked:bg-ochre-soft",
            )}
          >
            <input
              type="radio"
              name="surface"
              checked={kind === tile}
              onChange={() => setTile(kind)}
              className="absolute inset-0 size-full cursor-pointer appearance-none"
            />
            <TilePicture kind={kind} />
            {t(`tiles.${kind}`)}
          </label>
        ))}
      </div>
      <div className="flex flex-1 basis-64 flex-col gap-1.5 text-sm">
        <p role="status" className={problem && "font-extrabold text-danger"}>
          {problem ?? (
            <>
              {spots.length > 0 ? t(`paint.about.${tile}`) : ui("paintHint")}{" "}
              <strong>{t("paint.price", { gold: TILE_GOLD[tile] })}</strong>
            </>
          )}
        </p>
        <div className="flex gap-2">
          <Button variant="secondary" size="sm" onClick={spots.length > 0 ? () => setStroke([]) : onClose}>
            {ui(spots.length > 0 ? "rubOut" : "done")}
          </Button>
          <Button
            size="sm"
            disabled={spots.length === 0 || Boolean(problem)}
            busy={command.isPending}
            onClick={() => lay().catch(toastError)}
          >
            {ui("lay", { count: spots.length })} <Amounts amounts={price} />
          </Button>
        </div>
      </div>
    </Tray>
  );
}
