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
import { Amounts } from "./amounts";

/** What a building gives at a level, on this ground as it now stands. */
export function Benefit({ ground, kind, level }: { ground: Estate; kind: BuildingKind; level: number }): ReactNode {
  const t = useTranslations("ground.gives");
  return t.rich(kind, {
    level,
    output: () => <Amounts amounts={hourlyOutput(ground, kind, level)} />,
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
