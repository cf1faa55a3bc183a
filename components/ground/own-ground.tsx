"use client";

import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { BuildMenu } from "./build-menu";
import { BuildingDialog } from "./building-dialog";
import { addressAt } from "./chosen-ground";
import { GroundBar } from "./ground-bar";
import { GroundFrame } from "./ground-frame";
import { type Job, OwnScene } from "./scene/own-scene";

/** `?open=KIND` in the address opens that building's panel. */
export function OwnGround(): ReactNode {
  const [shown, setShown] = useState<BuildingKind | null>(null);
  const [job, setJob] = useState<Job>(null);
  const place = (kind: BuildingKind): void => setJob({ kind });
  const search = useSearchParams();
  const linked = BUILDING_KINDS.find((kind) => kind === search.get("open"));

  function close(): void {
    setShown(null);
    if (linked) history.replaceState(null, "", addressAt("/ground", search.get("at") ?? undefined));
  }

  return (
    <GroundFrame>
      {(ground) => (
        <>
          <GroundBar ground={ground}>
            <BuildMenu ground={ground} onPick={place} />
          </GroundBar>
          <OwnScene ground={ground} job={job} onJob={setJob} onOpen={setShown} />
          <BuildingDialog ground={ground} kind={shown ?? linked ?? null} onClose={close} onMove={place} />
        </>
      )}
    </GroundFrame>
  );
}
