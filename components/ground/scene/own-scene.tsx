import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import type { Point } from "@/components/art/ground/sprite";
import { useLateQuery } from "@/components/data/use-late-query";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import type { Tiles } from "@/lib/ground/rules/tiles";
import type { GroundFootballer, OwnGroundView } from "../views";
import { Controls } from "./controls";
import { sceneGround } from "./model";
import { Overseeing } from "./overseeing";
import { Painting } from "./painting";
import { Placing } from "./placing";
import { Stage } from "./stage";

/** What the owner has in hand. */
export type Job = { readonly kind: BuildingKind; readonly heldAt?: Point } | "paint" | null;

const NOBODY: readonly GroundFootballer[] = [];

interface OwnSceneProps {
  ground: OwnGroundView;
  job: Job;
  onJob: (job: Job) => void;
  onOpen: (kind: BuildingKind) => void;
}

export function OwnScene({ ground, job, onJob, onOpen }: OwnSceneProps): ReactNode {
  const t = useTranslations("map");
  const team = useLateQuery("ground.footballers")?.footballers;
  const squad = team && !ground.isSatellite ? team : NOBODY;
  const [preview, setPreview] = useState<Tiles>();
  const shown = useMemo(() => sceneGround({ ...ground, tiles: preview ?? ground.tiles }), [ground, preview]);
  const close = (): void => onJob(null);
  return (
    <Stage
      ground={shown}
      footballers={squad}
      label={t("picture", { club: ground.name ?? ground.club.name })}
      className={clsx(
        "-mx-3 min-h-88 border-y-2 border-edge sm:mx-0 sm:rounded-md sm:border-2",
        ground.grounds.length > 1
          ? "h-[calc(var(--window)-25.5rem)] md:h-[calc(var(--window)-19.25rem)]"
          : "h-[calc(var(--window)-21.5rem)] md:h-[calc(var(--window)-16rem)]",
      )}
    >
      {(scene) => (
        <>
          <Controls scene={scene} focusFor={job === "paint" ? job : job?.kind} />
          {job === null && (
            <Overseeing
              {...{ scene, ground, squad, onOpen }}
              onLift={(kind, heldAt) => onJob({ kind, heldAt })}
              onPaint={() => onJob("paint")}
            />
          )}
          {job === "paint" && <Painting scene={scene} ground={ground} onPreview={setPreview} onClose={close} />}
          {job && job !== "paint" && <Placing key={job.kind} scene={scene} ground={ground} {...job} onClose={close} />}
        </>
      )}
    </Stage>
  );
}
