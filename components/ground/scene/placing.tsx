import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { type Point, TILE } from "@/components/art/ground/sprite";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { type BuildingKind, sizeOf } from "@/lib/ground/rules/buildings";
import { covers, freeSpotNear, GRID_SIZE, placementProblem, type Spot } from "@/lib/ground/rules/grid";
import { Price } from "../price";
import { useProblem } from "../use-problem";
import type { OwnGroundView } from "../views";
import { Tray } from "./controls";
import { ARROWS } from "./gestures";
import { centreOf, isNear, spotOf } from "./model";
import type { Scene } from "./scene";
import { useTool } from "./use-tool";

interface PlacingProps {
  scene: Scene;
  ground: OwnGroundView;
  kind: BuildingKind;
  /** Where the finger is, if the building was lifted by holding it. */
  heldAt?: Point;
  onClose: () => void;
}

/** A building in the air: dragged, tapped or nudged from tile to tile until it is confirmed or put back. */
export function Placing({ scene, ground, kind, heldAt, onClose }: PlacingProps): ReactNode {
  const [t, ui, explain] = [useTranslations("ground"), useTranslations("map"), useProblem()];
  const size = sizeOf(kind);
  const cornerFor = ({ x, y }: Point): Spot => ({
    x: Math.round(x / TILE - size / 2),
    y: Math.round(y / TILE - size / 2),
  });
  const [standing] = useState(() => ground.buildings.find((building) => building.kind === kind));
  const [spot, setSpot] = useState<Spot>(() => {
    const wanted = cornerFor(scene.camera.middle);
    return standing ?? freeSpotNear(ground.buildings, kind, wanted) ?? wanted;
  });
  const { x, y } = spot;
  const gripAt = (at: Point): Point => ({ x: at.x - centreOf({ kind, x, y }).x, y: at.y - centreOf({ kind, x, y }).y });
  const [grip, setGrip] = useState(heldAt && gripAt(heldAt));
  const command = useCommand(standing ? "ground.move" : "ground.build");
  const problem = explain(placementProblem(ground.buildings, { kind, x, y }));
  const [look, isFree, isGripped] = [standing?.look ?? 0, !problem, grip !== undefined];

  useEffect(() => {
    const ghost = { kind, x, y, look, isFree };
    scene.edit(true, ghost);
    if (!isGripped && !isNear(scene.camera.frame, centreOf(ghost), -TILE * 2)) scene.camera.lookAt(centreOf(ghost));
    return () => scene.edit(false);
  }, [scene, kind, x, y, look, isFree, isGripped]);

  function moveTo(to: Spot): void {
    // One tile over the edge is enough to show that it won't do.
    const near = (value: number): number => Math.max(-1, Math.min(GRID_SIZE - size + 1, value));
    if (command.isPending || (near(to.x) === x && near(to.y) === y)) return;
    setSpot({ x: near(to.x), y: near(to.y) });
    command.reset();
  }

  function confirm(): void {
    if (standing?.x === x && standing.y === y) onClose();
    else if (isFree && !command.isPending) command.mutate({ groundId: ground.id, kind, x, y }, { onSuccess: onClose });
  }

  useTool(scene, {
    press(at) {
      if (!covers({ kind, x, y }, spotOf(at))) return undefined;
      setGrip(gripAt(at));
      return "drag";
    },
    drag: (at) => grip && moveTo(cornerFor({ x: at.x - grip.x, y: at.y - grip.y })),
    tap: (at) => !grip && moveTo(cornerFor(at)),
    release: () => setGrip(undefined),
    key(key) {
      const arrow = ARROWS[key];
      if (arrow) moveTo({ x: x + arrow.x, y: y + arrow.y });
      if (key === "Enter") confirm();
      if (key === "Escape") onClose();
      return Boolean(arrow) || key === "Enter";
    },
  });

  const refusal = problem ?? command.error?.message;
  return (
    <Tray label={t(`buildings.${kind}`)}>
      <div className="min-w-0 flex-1 basis-56 text-sm">
        <p role="status" className={refusal ? "font-extrabold text-danger" : "font-extrabold text-pine"}>
          {refusal ?? t("place.free")} <span className="sr-only">{t("place.at", { column: x + 1, row: y + 1 })}</span>
        </p>
        {standing ? <p className="text-muted">{ui("placeHint")}</p> : <Price ground={ground} kind={kind} level={1} />}
      </div>
      <div className="flex gap-2">
        <Button variant="secondary" size="sm" onClick={onClose}>
          {ui("cancel")}
        </Button>
        <Button size="sm" icon="check" disabled={!isFree} busy={command.isPending} onClick={confirm}>
          {t(standing ? "place.moveHere" : "place.buildHere")}
        </Button>
      </div>
    </Tray>
  );
}
