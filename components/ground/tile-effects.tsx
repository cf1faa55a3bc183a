import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { COBBLE_GAIN, COBBLED_TRADE, PRO_GRASS_RELIEF } from "@/lib/ground/rules/balance";
import { proGrassRelief, trainingRoute, wayToGate } from "@/lib/ground/rules/routes";
import { LayTilesButton } from "./lay-tiles-button";
import type { OwnBuilding, OwnGroundView } from "./views";

const ROW = "flex flex-wrap items-center justify-between gap-2 text-sm [&>p]:flex-1 [&>p]:basis-48";

function Cobbles({ ground, building }: { ground: OwnGroundView; building: OwnBuilding }): ReactNode {
  const t = useTranslations("ground.effects");
  const { cobbleGain: gain, kind } = building;
  const { most } = COBBLE_GAIN;
  return (
    <div className={ROW}>
      <p className={gain > 0 ? "font-bold text-pine" : "text-muted"}>
        {t(gain === 0 ? "noCobbles" : gain < most ? "longCobbles" : "cobbles", { gain, most })}
      </p>
      {gain === 0 && (
        <LayTilesButton ground={ground} tile="cobbles" stroke={wayToGate(ground, kind)} whenNone={t("shutIn")}>
          {t("pave")}
        </LayTilesButton>
      )}
    </div>
  );
}

function ProGrass({ ground }: { ground: OwnGroundView }): ReactNode {
  const t = useTranslations("ground.effects");
  const [relief, most] = [proGrassRelief(ground), PRO_GRASS_RELIEF];
  return (
    <div className={ROW}>
      <p className={relief > 0 ? "font-bold text-pine" : "text-muted"}>
        {t(relief > 0 ? "proGrass" : "noProGrass", { relief, most })}
      </p>
      {relief < most && (
        <LayTilesButton ground={ground} tile="proGrass" stroke={trainingRoute(ground)} whenNone={t("shutIn")}>
          {t("turf")}
        </LayTilesButton>
      )}
    </div>
  );
}

/** What the tiles round a building do for it, and a way to lay the ones that would. */
export function TileEffects({ ground, building }: { ground: OwnGroundView; building: OwnBuilding }): ReactNode {
  if (building.kind === "gym") return <ProGrass ground={ground} />;
  return COBBLED_TRADE.includes(building.kind) && <Cobbles ground={ground} building={building} />;
}
