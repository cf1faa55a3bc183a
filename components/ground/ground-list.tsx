"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { BuildMenu } from "./build-menu";
import { BuildingDetails } from "./building-details";
import { useChosenGround } from "./chosen-ground";
import { FootballerList } from "./footballer-list";
import { GroundBar } from "./ground-bar";
import { GroundFrame } from "./ground-frame";
import { PaintPanel } from "./paint-panel";
import { PlaceDialog } from "./place-dialog";
import type { OwnGroundView } from "./views";

const PARTS = ["buildings", "footballers", "tiles"] as const;

function Buildings({ ground, onMove }: { ground: OwnGroundView; onMove: (kind: BuildingKind) => void }): ReactNode {
  const t = useTranslations("ground");
  return (
    <div className="gap-5 md:columns-2">
      {ground.buildings.map((building) => (
        <Panel
          key={building.kind}
          title={t(`buildings.${building.kind}`)}
          action={
            <span className="text-sm text-muted">{t("place.at", { column: building.x + 1, row: building.y + 1 })}</span>
          }
          className="mb-5 break-inside-avoid"
        >
          <BuildingDetails ground={ground} building={building} onMove={() => onMove(building.kind)} />
        </Panel>
      ))}
    </div>
  );
}

/** Everything that the map can do, from lists and forms. */
export function GroundList(): ReactNode {
  const t = useTranslations("ground.list");
  const [picked, setPart] = useState<(typeof PARTS)[number]>("buildings");
  const isSatellite = useChosenGround() !== undefined;
  const parts = PARTS.filter((one) => !isSatellite || one !== "footballers");
  const part = parts.includes(picked) ? picked : "buildings";
  const [placing, setPlacing] = useState<BuildingKind | null>(null);
  const squad = useGameQuery("ground.footballers");
  return (
    <GroundFrame>
      {(ground) => (
        <>
          <GroundBar ground={ground}>
            <BuildMenu ground={ground} onPick={setPlacing} />
          </GroundBar>
          <Segmented
            hideLabel
            label={t("show")}
            value={part}
            options={parts.map((value) => ({ value, label: t(value) }))}
            onChange={setPart}
            className="mb-4"
          />
          {part === "buildings" && <Buildings ground={ground} onMove={setPlacing} />}
          {part === "footballers" && (
            <Loaded query={squad}>{({ footballers }) => <FootballerList ground={ground} squad={footballers} />}</Loaded>
          )}
          {part === "tiles" && <PaintPanel ground={ground} />}
          <p className="mt-5 text-sm text-muted">
            <a href="/api/queries/ground.export" download="banda-club.json" className="link">
              {t("export")}
            </a>{" "}
            {t("exportText")}
          </p>
          {placing && <PlaceDialog ground={ground} kind={placing} onClose={() => setPlacing(null)} />}
        </>
      )}
    </GroundFrame>
  );
}
