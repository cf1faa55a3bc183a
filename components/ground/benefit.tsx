import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import {
  bedsAt,
  defencePercentAt,
  drillPlacesAt,
  gateMoneyAt,
  healingPercentAt,
  recoveryAt,
  trainingPercentAt,
} from "@/lib/ground/rules/benefits";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { buildersAt, safeStockOf, storageAt, type Estate } from "@/lib/ground/rules/estate";
import { hourlyOutput } from "@/lib/ground/rules/production";
import { TIME_LEFT_A_LEVEL } from "@/lib/world/rules/supporters/balance";
import { LANDMARKS_AT } from "@/lib/world/rules/map/balance";
import { satellitesAt } from "@/lib/world/rules/satellites/room";
import { Amounts } from "./amounts";

/** What a building gives at a level, on this ground as it now stands. */
export function Benefit({ ground, kind, level }: { ground: Estate; kind: BuildingKind; level: number }): ReactNode {
  const t = useTranslations("ground.gives");
  const isAboutTheTeam = kind === "clubhouse" || kind === "stadium" || kind === "cafe";
  return t.rich(ground.isSatellite && isAboutTheTeam ? `atSatellite.${kind}` : kind, {
    level,
    output: () => <Amounts amounts={hourlyOutput(ground, kind, level)} />,
    satellites: satellitesAt(level) > satellitesAt(level - 1) ? satellitesAt(level) : 0,
    landmarks: LANDMARKS_AT.filter((needed) => needed <= level).length,
    builders: buildersAt(level),
    gate: gateMoneyAt(level),
    defence: defencePercentAt(level),
    safe: safeStockOf({ buildings: [{ kind, level }] }),
    recovery: recoveryAt(level),
    places: drillPlacesAt(level),
    training: trainingPercentAt(level),
    beds: bedsAt(level),
    healing: healingPercentAt(level),
    storage: storageAt(level),
    haste: 1 - TIME_LEFT_A_LEVEL ** (level - 1),
  });
}
