import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Meter } from "@/components/ui/meter";
import { TILL_HOURS } from "@/lib/ground/rules/balance";
import { isEmpty } from "@/lib/ground/rules/stock";
import { Amounts } from "./amounts";
import { useCollect } from "./use-collect";
import { useTakings } from "./use-takings";
import type { OwnBuilding, OwnGroundView } from "./views";

export function Till({ ground, building }: { ground: OwnGroundView; building: OwnBuilding }): ReactNode {
  const t = useTranslations("ground.collect");
  const takings = useTakings(ground)(building);
  const { collect, isPending } = useCollect(ground.id);
  const main = building.kind === "allotment" ? ground.good : "gold";
  const room = building.hourly[main] * TILL_HOURS;
  const state = isEmpty(takings) ? "empty" : takings[main] >= room ? "full" : "waiting";
  return (
    <div className="flex items-center gap-4">
      <div className="min-w-0 grow text-sm">
        <p>{t.rich(state, { takings: () => <Amounts amounts={takings} /> })}</p>
        <Meter label={t("till", { hours: TILL_HOURS })} value={Math.min(takings[main], room)} max={room} tone="ochre" />
      </div>
      <Button
        variant="sun"
        size="sm"
        disabled={isEmpty(takings)}
        busy={isPending}
        onClick={() => collect(building.kind)}
      >
        {t("one")}
      </Button>
    </div>
  );
}
