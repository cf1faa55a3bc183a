import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import { workProblem } from "@/lib/ground/rules/works";
import { Benefit } from "./benefit";
import { MarketLink, RoadLink } from "./market-link";
import { Price } from "./price";
import { useProblem } from "./use-problem";
import type { OwnBuilding, OwnGroundView } from "./views";
import { WorkUnderWay } from "./work-under-way";

/** The next level: on offer, or being built. */
export function NextLevel({ ground, building }: { ground: OwnGroundView; building: OwnBuilding }): ReactNode {
  const [t, explain] = [useTranslations("ground"), useProblem()];
  const upgrade = useCommand("ground.upgrade");
  const [{ kind, work }, level] = [building, building.level + 1];
  if (level > MAX_LEVEL) return <p className="text-sm text-muted">{t("errors.topLevel")}</p>;
  const problem = workProblem(ground, ground.stock, kind);
  return (
    <div className="flex flex-col gap-2 rounded-sm border-2 border-dashed border-edge/50 bg-paper p-3">
      <p className="text-sm">
        <span className="eyebrow block text-clay">{t("work.atLevel", { level })}</span>
        <Benefit ground={ground} kind={kind} level={level} />
      </p>
      {work ? (
        <WorkUnderWay ground={ground} kind={kind} work={work} />
      ) : (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Price ground={ground} kind={kind} level={level} />
          <Button
            size="sm"
            icon="hammer"
            busy={upgrade.isPending}
            reason={explain(problem)}
            onClick={() => upgrade.mutate({ groundId: ground.id, kind }, { onError: toastError })}
          >
            {t("work.upgrade", { level })}
          </Button>
          {problem?.reason === "short" &&
            (ground.isSatellite ? <RoadLink to={ground.id} /> : <MarketLink shortage={problem} />)}
        </div>
      )}
    </div>
  );
}
