import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import type { Point } from "@/components/art/ground/sprite";
import { isOnGrid } from "@/lib/ground/rules/grid";
import { tileAt, type Tiles } from "@/lib/ground/rules/tiles";
import { Controls, Tag } from "./controls";
import { type SceneFootballer, sceneGround, spotOf } from "./model";
import { Pin } from "./pin";
import type { Scene } from "./scene";
import { Stage } from "./stage";
import { useTool } from "./use-tool";

const NOBODY: readonly SceneFootballer[] = [];

/** Names the building or the tile that is tapped. */
function Inspecting({ scene, tiles }: { scene: Scene; tiles: Tiles }): ReactNode {
  const t = useTranslations("ground");
  const [at, setAt] = useState<Point>();
  useTool(scene, { tap: setAt });
  if (!at || !isOnGrid(spotOf(at))) return null;
  const building = scene.buildingAt(at);
  return (
    <Pin role="status" scene={scene} at={() => at}>
      <Tag>{building ? t(`buildings.${building.kind}`) : t(`tiles.${tileAt(tiles, spotOf(at))}`)}</Tag>
    </Pin>
  );
}

type Visited = Parameters<typeof sceneGround>[0] & {
  readonly club: { readonly name: string };
  readonly footballers?: readonly SceneFootballer[];
};

/** A ground to look round, where nothing can be changed. */
export function VisitedScene({ ground }: { ground: Visited }): ReactNode {
  const t = useTranslations("map");
  const shown = useMemo(() => sceneGround(ground), [ground]);
  return (
    <Stage
      ground={shown}
      footballers={ground.footballers ?? NOBODY}
      label={t("picture", { club: ground.club.name })}
      className="mb-4 h-[62dvh] min-h-80 rounded-md border-2 border-edge"
    >
      {(scene) => (
        <>
          <Controls scene={scene} />
          <Inspecting scene={scene} tiles={ground.tiles} />
        </>
      )}
    </Stage>
  );
}
