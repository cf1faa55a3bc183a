"use client";

import { useState, type ReactNode } from "react";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { BuildMenu } from "./build-menu";
import { BuildingDialog } from "./building-dialog";
import { GroundBar } from "./ground-bar";
import { GroundFrame } from "./ground-frame";
import { type Job, OwnScene } from "./scene/own-scene";

export function OwnGround(): ReactNode {
  const [shown, setShown] = useState<BuildingKind | null>(null);
  const [job, setJob] = useState<Job>(null);
  const place = (kind: BuildingKind): void => setJob({ kind });
  return (
    <GroundFrame>
      {(ground) => (
        <>
          <GroundBar ground={ground}>
            <BuildMenu ground={ground} onPick={place} />
          </GroundBar>
          <OwnScene ground={ground} job={job} onJob={setJob} onOpen={setShown} />
          <BuildingDialog ground={ground} kind={shown} onClose={() => setShown(null)} onMove={place} />
        </>
      )}
    </GroundFrame>
  );
}
