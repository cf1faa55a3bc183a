import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { BuildingDetails } from "./building-details";
import { OpenDialog } from "./open-dialog";
import type { OwnGroundView } from "./views";

interface BuildingDialogProps {
  ground: OwnGroundView;
  /** The building to show. With none, the dialog is closed. */
  kind: BuildingKind | null;
  onClose: () => void;
  onMove: (kind: BuildingKind) => void;
}

export function BuildingDialog({ ground, kind, onClose, onMove }: BuildingDialogProps): ReactNode {
  const t = useTranslations("ground.buildings");
  const building = ground.buildings.find((candidate) => candidate.kind === kind);
  if (!building) return null;

  const move = (): void => {
    onClose();
    onMove(building.kind);
  };

  return (
    <OpenDialog title={t(building.kind)} onClose={onClose}>
      <BuildingDetails ground={ground} building={building} onMove={move} />
    </OpenDialog>
  );
}
