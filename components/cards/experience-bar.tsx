import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { experienceBar, isFull, type Tier } from "@/lib/squad/rules/tiers";

export function ExperienceMeter({ tier, experience }: { tier: Tier; experience: number }): ReactNode {
  const t = useTranslations("cards.experience");
  const bar = experienceBar(tier, experience);
  return (
    <span className="flex w-full items-center gap-1.5 text-xs font-extrabold">
      <Meter
        label={t("label")}
        value={bar.filled}
        max={bar.size}
        tone={isFull(bar) ? "pine" : "sea"}
        className="grow"
      />
      {bar.filled}/{bar.size}
    </span>
  );
}
