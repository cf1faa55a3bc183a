"use client";

import { useState, type ReactNode } from "react";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { BuildMenu } from "./build-menu";
import { BuildingDialog } from "./building-dialog";
import { GroundBar } from "./ground-bar";
import { GroundFrame } from "./ground-frame";
import { GroundPlan } from "./ground-plan";
import { PlaceDialog } from "./place-dialog";

export function OwnGround(): ReactNode {
  const [shown, setShown] = useState<BuildingKind | null>(null);
  const [placing, setPlacing] = useState<BuildingKind | null>(null);
  return (
    <GroundFrame>
      {(ground) => (
        <>
          <GroundBar ground={ground}>
            <BuildMenu ground={ground} onPick={setPlacing} />
          </GroundBar>
          <GroundPlan layout={ground} />
          <BuildingDialog ground={ground} kind={shown} onClose={() => setShown(null)} onMove={setPlacing} />
          {placing && <PlaceDialog ground={ground} kind={placing} onClose={() => setPlacing(null)} />}
        </>
      )}
    </GroundFrame>
  );
}
