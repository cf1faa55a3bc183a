import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RecycleLink } from "@/components/cards/links";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import { ticketGains } from "@/lib/ground/rules/production";
import { isEmpty } from "@/lib/ground/rules/stock";
import { Benefit } from "./benefit";
import { addressAt } from "./chosen-ground";
import { MarketLink, RoadLink } from "./market-link";
import { ModifierNotes } from "./modifier-notes";
import { NextLevel } from "./next-level";
import { Plot } from "./plot";
import { TileEffects } from "./tile-effects";
import { Till } from "./till";
import type { OwnBuilding, OwnGroundView } from "./views";

interface BuildingDetailsProps {
  ground: OwnGroundView;
  building: OwnBuilding;
  onMove: () => void;
}

/** All about one building, and all that can be done with it. The map and the list both show this. */
export function BuildingDetails({ ground, building, onMove }: BuildingDetailsProps): ReactNode {
  const t = useTranslations("ground");
  const { kind, level, hourly } = building;
  return (
    <div className="flex flex-col gap-3">
      <div className="flex gap-3 sm:gap-4">
        <Plot
          kind={kind}
          look={building.look}
          isSite={level === 0}
          kit={ground.club.kit}
          good={ground.good}
          className="max-sm:w-26"
        />
        <div className="flex min-w-0 flex-col items-start gap-2 text-sm">
          <Badge tone={level > 0 ? "pine" : "ochre"}>{t("work.level", { level, max: MAX_LEVEL })}</Badge>
          <p className="text-muted">{t(`about.${kind}`)}</p>
          {level > 0 && (
            <p className="font-bold">
              <Benefit ground={ground} kind={kind} level={level} />
            </p>
          )}
          {kind === "ticketOffice" && <p className="text-muted">{t("effects.tickets", ticketGains(ground))}</p>}
          <div className="flex flex-wrap gap-2">
            <Button variant="secondary" size="sm" onClick={onMove}>
              {t("place.move")}
            </Button>
            {kind === "fanzone" && level > 0 && !ground.isSatellite && <RecycleLink />}
            {kind === "fanzone" && level > 0 && (
              <ButtonLink
                size="sm"
                icon="megaphone"
                href={addressAt("/world/supporters", ground.isSatellite ? ground.id : undefined)}
              >
                {t("work.recruit")}
              </ButtonLink>
            )}
            {kind === "warehouse" && (ground.isSatellite ? <RoadLink to={ground.id} /> : <MarketLink />)}
          </div>
        </div>
      </div>
      {!isEmpty(hourly) && <Till ground={ground} building={building} />}
      {!isEmpty(hourly) && <ModifierNotes ground={ground} building={building} />}
      <TileEffects ground={ground} building={building} />
      <NextLevel ground={ground} building={building} />
    </div>
  );
}
