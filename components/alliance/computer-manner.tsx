import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Notice } from "@/components/ui/notice";
import { PROUD_OF } from "@/lib/computer-clubs/rules/balance";

/** Says that no person leads this alliance, and what it will say yes to. */
export function ComputerManner({ allianceId }: { allianceId: string }): ReactNode {
  const t = useTranslations("alliance.computer");
  const { data } = useGameQuery("computer.alliance", { allianceId });
  const figures = { club: PROUD_OF.population, alliance: PROUD_OF.population * PROUD_OF.timesForTreaty };
  return (
    <Notice tone={data?.house === "rival" ? "clay" : "sea"} icon="computer">
      <strong className="font-black">{t("label")}</strong> {data && t(data.house ?? "inherited", figures)}
    </Notice>
  );
}
