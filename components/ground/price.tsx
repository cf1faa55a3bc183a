import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatDuration } from "@/components/ui/format-duration";
import { Icon } from "@/components/ui/icon";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { buildTimeOf, costOf } from "@/lib/ground/rules/works";
import { Amounts } from "./amounts";
import type { OwnGroundView } from "./views";

/** What a level costs, and how long it takes on the viewer's own clock. */
export function Price({
  ground,
  kind,
  level,
}: {
  ground: OwnGroundView;
  kind: BuildingKind;
  level: number;
}): ReactNode {
  const t = useTranslations("ground.work");
  return (
    <p className="flex flex-wrap items-center gap-x-3 text-sm">
      <span className="sr-only">{t("costs")}</span>
      <Amounts amounts={costOf(kind, level)} held={ground.stock} />
      <span className="inline-flex items-center gap-1 text-muted">
        <Icon name="clock" />
        <span className="sr-only">{t("takes")}</span> {formatDuration(buildTimeOf(level) / ground.worldSpeed)}
      </span>
    </p>
  );
}
