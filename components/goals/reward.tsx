import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amounts } from "@/components/ground/amounts";
import { Icon } from "@/components/ui/icon";
import { rewardFor, type Goal } from "@/lib/goals/rules/goals";

export function Reward({ goals }: { goals: readonly Goal[] }): ReactNode {
  const t = useTranslations("goals");
  const { amounts, packs } = rewardFor(goals);
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2.5 text-sm font-extrabold">
      <Amounts amounts={amounts} className="empty:hidden" />
      {packs > 0 && (
        <span className="inline-flex items-center gap-1">
          <Icon name="pack" /> {t("packs", { count: packs })}
        </span>
      )}
    </span>
  );
}
