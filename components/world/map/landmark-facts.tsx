import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { RESOURCES } from "@/lib/platform/rules/resources";
import type { Cell } from "@/lib/world/rules/map/cells";
import { claimProblem, type Landmark } from "@/lib/world/rules/map/landmarks";
import { landmarkLocals } from "@/lib/world/rules/map/locals";
import type { Mine, Place } from "../views";
import { useBonusWords, useTroopWords } from "./names";

interface LandmarkFactsProps {
  cell: Cell;
  landmark: Landmark;
  place: Place | null;
  mine: Mine;
}

export function LandmarkFacts({ cell, landmark, place, mine }: LandmarkFactsProps): ReactNode {
  const t = useTranslations("world");
  const [bonusWords, troopWords] = [useBonusWords(), useTroopWords()];
  const isRivals = place?.club && (place.relation === "neutral" || place.relation === "enemy");
  const problem = isRivals && claimProblem(mine.room, mine.grounds, cell);
  return (
    <>
      <p className="flex items-center gap-2 rounded-sm bg-ochre-soft px-2 py-1 font-extrabold">
        {RESOURCES.map((good) => landmark.bonus[good] && <GoodIcon key={good} good={good} scale={2} />)}
        {bonusWords(landmark)}
      </p>
      {!place?.club && (
        <p className="text-sm">{t("landmarks.locals", { troops: troopWords(landmarkLocals(landmark)) })}</p>
      )}
      {problem && (
        <p className="text-sm">
          {t(`errors.${problem.code}`, problem.params)} {t("landmarks.onlyFrees")}
        </p>
      )}
    </>
  );
}
