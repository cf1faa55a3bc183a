import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { type Point, TILE } from "@/components/art/ground/sprite";
import { prefers } from "@/components/match/preferences";
import { play } from "@/components/match/sound/synth";
import { Button } from "@/components/ui/button";
import { type BuildingKind, sizeOf } from "@/lib/ground/rules/buildings";
import { fullName } from "@/lib/squad/rules/names";
import type { GroundFootballer, OwnGroundView } from "../views";
import { Bubbles, overHead } from "./bubbles";
import { Tag } from "./controls";
import { centreOf } from "./model";
import { Pin } from "./pin";
import { BuildingPrompts, SquadPrompts } from "./prompts";
import { RadialMenu } from "./radial-menu";
import type { Scene } from "./scene";
import { useTool } from "./use-tool";

interface OverseeingProps {
  scene: Scene;
  ground: OwnGroundView;
  squad: readonly GroundFootballer[];
  onOpen: (kind: BuildingKind) => void;
  onLift: (kind: BuildingKind, heldAt: Point) => void;
  onPaint: () => void;
}

/** The ground with nothing in hand: tap a building to open it, hold it to lift it, hold a footballer for his menu. */
export function Overseeing({ scene, ground, squad, onOpen, onLift, onPaint }: OverseeingProps): ReactNode {
  const [t, ui] = [useTranslations("ground"), useTranslations("map")];
  const [pressedId, setPressedId] = useState<string>();
  const [menuId, setMenuId] = useState<string>();
  /** The footballer's id or the building's kind whose name is shown. */
  const [named, setNamed] = useState<string>();
  useEffect(() => {
    scene.squad.detain(menuId ?? pressedId);
    return () => scene.squad.detain(undefined);
  }, [scene, menuId, pressedId]);

  useTool(scene, {
    press(at) {
      const id = scene.footballerAt(at)?.facts.id;
      setPressedId(id);
      setNamed(undefined);
      return id || scene.buildingAt(at) ? "hold" : undefined;
    },
    hold(at) {
      const building = pressedId ? undefined : scene.buildingAt(at);
      if (building) onLift(building.kind, at);
      else setMenuId(pressedId);
    },
    tap(at) {
      const building = scene.buildingAt(at);
      if (menuId) setMenuId(undefined);
      else if (pressedId) setNamed(pressedId);
      else if (building) onOpen(building.kind);
    },
    choose(at) {
      const [id, building] = [scene.footballerAt(at)?.facts.id, scene.buildingAt(at)];
      if (building) onOpen(building.kind);
      else setMenuId(id);
    },
    release: () => setPressedId(undefined),
    hover: (at) => setNamed((now) => (at ? (scene.footballerAt(at)?.facts.id ?? scene.buildingAt(at)?.kind) : now)),
    key(key) {
      if (key === "Escape") setMenuId(undefined);
      return false;
    },
  });

  function whistle(): void {
    scene.squad.whistle(scene.camera.middle);
    if (prefers("sound")) play("whistle");
  }

  const [chosen, man] = [menuId, named].map((wanted) => squad.find(({ id }) => id === wanted));
  const building = ground.buildings.find(({ kind }) => kind === named);
  return (
    <>
      {/* On a phone they shrink to icons in the top corner, where a new ground has only grass. */}
      <div className="absolute top-2 left-2 z-10 flex gap-1.5 max-sm:flex-col">
        {!ground.isSatellite && (
          <Button variant="sun" size="sm" icon="whistle" className="max-sm:w-10" onClick={whistle}>
            <span className="max-sm:sr-only">{ui("whistle")}</span>
          </Button>
        )}
        <Button variant="secondary" size="sm" icon="tiles" className="max-sm:w-10" onClick={onPaint}>
          <span className="max-sm:sr-only">{t("paint.title")}</span>
        </Button>
      </div>
      <BuildingPrompts scene={scene} ground={ground} />
      <SquadPrompts scene={scene} ground={ground} squad={squad} />
      {!chosen && !man && <Bubbles scene={scene} squad={squad} />}
      {man && !chosen && (
        <Pin scene={scene} at={() => overHead(scene, man.id)}>
          <Tag>{ui("holdHint", { name: fullName(man) })}</Tag>
        </Pin>
      )}
      {building && (
        <Pin
          scene={scene}
          at={() => ({ x: centreOf(building).x, y: (building.y + sizeOf(building.kind) + 0.7) * TILE })}
        >
          <Tag>
            {t(`buildings.${building.kind}`)} · {ui("level", { level: building.level })}
          </Tag>
        </Pin>
      )}
      {chosen && <RadialMenu {...{ scene, ground, squad }} footballer={chosen} onClose={() => setMenuId(undefined)} />}
    </>
  );
}
