import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Notice } from "@/components/ui/notice";
import { middleOf } from "@/lib/squad/rules/balance";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { outgrownBy, temptation } from "@/lib/squad/rules/suitors";

/** Nothing, unless he is too good for the division. */
export function OutgrownNotice({ player }: { player: SquadPlayer }): ReactNode {
  const t = useTranslations("squad.sheet");
  const division = useGameQuery("career.next").data?.division;
  if (!division || outgrownBy(player, middleOf(division)) === 0) return null;
  const chance = temptation(player, middleOf(division));
  return (
    <Notice tone="sea" icon="star" className="mt-3">
      {t("outgrown")} {chance > 0 && t("courted", { chance: Math.max(chance, 0.01) })}
    </Notice>
  );
}
