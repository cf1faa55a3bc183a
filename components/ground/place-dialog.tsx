import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { sizeOf, type BuildingKind } from "@/lib/ground/rules/buildings";
import { freeSpotNear, GRID_SIZE, isOnGrid, placementProblem } from "@/lib/ground/rules/grid";
import { rectangle } from "@/lib/ground/rules/tiles";
import { GroundPlan } from "./ground-plan";
import { OpenDialog } from "./open-dialog";
import { Price } from "./price";
import { fromTyped, SpotFields, toTyped } from "./spot-fields";
import { useProblem } from "./use-problem";
import type { OwnGroundView } from "./views";

const BY_THE_SHOPS = { x: 8, y: 28 };

interface PlaceDialogProps {
  ground: OwnGroundView;
  kind: BuildingKind;
  onClose: () => void;
}

/** Places a new building, or moves one, by its column and row. */
export function PlaceDialog({ ground, kind, onClose }: PlaceDialogProps): ReactNode {
  const [t, explain] = [useTranslations("ground"), useProblem()];
  const [standing] = useState(() => ground.buildings.find((building) => building.kind === kind));
  const [typed, setTyped] = useState(() =>
    toTyped(standing ?? freeSpotNear(ground.buildings, kind, BY_THE_SHOPS) ?? BY_THE_SHOPS),
  );
  const command = useCommand(standing ? "ground.move" : "ground.build");
  const [spot, size] = [fromTyped(typed), sizeOf(kind)];
  const problem = spot
    ? explain(placementProblem(ground.buildings, { kind, ...spot }))
    : t("place.range", { max: GRID_SIZE });
  const footprint = spot && rectangle(spot, { x: spot.x + size - 1, y: spot.y + size - 1 }).filter(isOnGrid);

  function send(): void {
    if (spot && !problem) command.mutate({ groundId: ground.id, kind, ...spot }, { onSuccess: onClose });
  }

  return (
    <OpenDialog wide title={t(`buildings.${kind}`)} description={t("place.text", { size })} onClose={onClose}>
      <div className="grid items-start gap-4 sm:grid-cols-[3fr_2fr]">
        <GroundPlan layout={ground} marked={footprint} isRefused={Boolean(problem)} />
        <Form onSubmit={send}>
          <SpotFields legend={t("place.corner")} value={typed} onChange={setTyped} />
          <p role="status" className={problem ? "font-bold text-danger" : "font-bold text-pine"}>
            {problem ?? t("place.free")}
          </p>
          {!standing && <Price ground={ground} kind={kind} level={1} />}
          <ErrorNotice>{command.error?.message}</ErrorNotice>
          <Button type="submit" icon="check" disabled={Boolean(problem)} busy={command.isPending}>
            {t(standing ? "place.moveHere" : "place.buildHere")}
          </Button>
        </Form>
      </div>
    </OpenDialog>
  );
}
