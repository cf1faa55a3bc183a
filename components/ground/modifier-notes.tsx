import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isFrozen, modifiersOf } from "@/lib/ground/rules/modifiers";
import { harvestOf } from "@/lib/ground/rules/production";
import { RESOURCES } from "@/lib/platform/rules/resources";
import type { OwnBuilding, OwnGroundView } from "./views";

/** What rights, landmarks, supporters and a freeze do to a building that makes something. */
export function ModifierNotes({ ground, building }: { ground: OwnGroundView; building: OwnBuilding }): ReactNode {
  const t = useTranslations("ground.modifiers");
  const { rights, bonuses, upkeep } = modifiersOf(ground);
  const boosted = RESOURCES.filter((resource) => bonuses[resource] > 0 && building.hourly[resource] > 0);
  const left = harvestOf(ground) - upkeep;
  return (
    <div className="flex flex-col gap-1 text-sm font-bold empty:hidden">
      {building.kind === "sponsorBoards" && (
        <p className={rights > 100 ? "text-pine" : "font-normal text-muted"}>{t("rights", { times: rights / 100 })}</p>
      )}
      {boosted.map((resource) => (
        <p key={resource} className="text-pine">
          {t("landmarks", { resource, percent: bonuses[resource] })}
        </p>
      ))}
      {building.kind === "allotment" && upkeep > 0 && (
        <p className={left < 0 ? "text-clay" : undefined}>
          {t(left < 0 ? "deficit" : "surplus", { upkeep, left: Math.abs(left) })}
        </p>
      )}
      {isFrozen(ground) && <p className="text-ochre">{t("frozen")}</p>}
    </div>
  );
}
