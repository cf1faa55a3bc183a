import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { canStandOn, workProblem } from "@/lib/ground/rules/works";
import { Benefit } from "./benefit";
import { OpenDialog } from "./open-dialog";
import { Plot } from "./plot";
import { Price } from "./price";
import { useProblem } from "./use-problem";
import type { OwnGroundView } from "./views";

interface BuildMenuProps {
  ground: OwnGroundView;
  /** The next step is to choose where it goes. */
  onPick: (kind: BuildingKind) => void;
}

function Offer({ ground, kind, onPick }: BuildMenuProps & { kind: BuildingKind }): ReactNode {
  const [t, explain] = [useTranslations("ground"), useProblem()];
  const building = t(`buildings.${kind}`);
  return (
    <li className="flex gap-3">
      <Plot kind={kind} look={0} kit={ground.club.kit} good={ground.good} className="max-sm:w-26" />
      <div className="flex min-w-0 flex-col items-start gap-1.5">
        <h3 className="text-xl leading-none">{building}</h3>
        <p className="text-sm">
          <Benefit ground={ground} kind={kind} level={1} />
        </p>
        <Price ground={ground} kind={kind} level={1} />
        <Button
          size="sm"
          aria-label={t("place.chooseFor", { building })}
          reason={explain(workProblem(ground, ground.stock, kind))}
          onClick={() => onPick(kind)}
        >
          {t("place.choose")}
        </Button>
      </div>
    </li>
  );
}

/** The button that opens the buildings still to be had. It goes once they all stand. */
export function BuildMenu({ ground, onPick }: BuildMenuProps): ReactNode {
  const t = useTranslations("ground.menu");
  const [open, setOpen] = useState(false);
  const missing = BUILDING_KINDS.filter(
    (kind) => canStandOn(ground, kind) && !ground.buildings.some((building) => building.kind === kind),
  );
  if (missing.length === 0) return null;

  function pick(kind: BuildingKind): void {
    setOpen(false);
    onPick(kind);
  }

  return (
    <>
      <Button icon="hammer" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      {open && (
        <OpenDialog wide title={t("title")} description={t("text")} onClose={() => setOpen(false)}>
          <ul className="grid gap-5 md:grid-cols-2">
            {missing.map((kind) => (
              <Offer key={kind} ground={ground} kind={kind} onPick={pick} />
            ))}
          </ul>
        </OpenDialog>
      )}
    </>
  );
}
