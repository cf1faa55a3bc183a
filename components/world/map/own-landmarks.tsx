import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { LANDMARK_REACH } from "@/lib/world/rules/map/balance";
import { type Cell, cellKey, cellsWithin } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import type { Mine } from "../views";
import { useBonusWords } from "./names";

interface LandmarksProps {
  label: string;
  cells: readonly Cell[];
  onChoose: (cell: Cell) => void;
}

function Landmarks({ label, cells, onChoose }: LandmarksProps): ReactNode {
  const t = useTranslations("world");
  const bonusWords = useBonusWords();
  if (cells.length === 0) return null;
  function show(cell: Cell): void {
    onChoose(cell);
    scrollTo({ top: 0 });
  }
  return (
    <>
      <h3 className="eyebrow mt-3 mb-1 font-sans text-clay">{label}</h3>
      <ul aria-label={label} className="flex flex-wrap gap-2">
        {cells.map(({ x, y }) => {
          const landmark = landmarkAt({ x, y });
          return (
            landmark && (
              <li key={cellKey({ x, y })}>
                <Button variant="secondary" size="sm" className="text-left" onClick={() => show({ x, y })}>
                  <span>
                    {t(`landmarks.types.${landmark.type}`)} {t("map.cell", { x, y })}
                    <span className="block font-normal">{bonusWords(landmark)}</span>
                  </span>
                </Button>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

export function OwnLandmarks({ mine, onChoose }: { mine: Mine; onChoose: (cell: Cell) => void }): ReactNode {
  const t = useTranslations("world.landmarks");
  const { held, limit, nextAt } = mine.room;
  const inReach = new Map(
    mine.grounds
      .flatMap((ground) => cellsWithin(ground, LANDMARK_REACH).filter(landmarkAt))
      .map((cell) => [cellKey(cell), cell]),
  );
  for (const cell of mine.landmarks) inReach.delete(cellKey(cell));
  return (
    <Panel
      title={t("title")}
      icon="flag"
      action={limit > 0 && <Badge tone="ochre">{t("count", { held, limit })}</Badge>}
    >
      <p className="text-sm">
        {t("how", { reach: LANDMARK_REACH })} {held >= limit && nextAt !== null && t("next", { level: nextAt, held })}
      </p>
      <Landmarks label={t("yours")} cells={mine.landmarks} onChoose={onChoose} />
      <Landmarks label={t("inReach")} cells={[...inReach.values()]} onChoose={onChoose} />
    </Panel>
  );
}
