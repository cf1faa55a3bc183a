import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { ComputerBadge } from "@/components/ui/badge";
import type { View } from "@/lib/game/types";

export function GroundFacts({ ground }: { ground: View<"ground.directory">["grounds"][number] }): ReactNode {
  const t = useTranslations("ground");
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
      <span>{t("population", { population: ground.population })}</span>
      <span className="inline-flex items-center gap-1">
        <GoodIcon good={ground.good} /> {t("visit.good", { good: ground.good })}
      </span>
      {ground.club.isComputer && <ComputerBadge />}
    </span>
  );
}
