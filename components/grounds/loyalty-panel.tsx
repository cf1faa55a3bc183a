import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import { Meter } from "@/components/ui/meter";
import { Panel } from "@/components/ui/panel";
import type { Story } from "@/lib/world/rules/marches/report";

/** What the Dealmakers of an away day did to a satellite. */
export function LoyaltyPanel({ loyalty }: { loyalty: NonNullable<Story["loyalty"]> }): ReactNode {
  const t = useTranslations("satellite.report");
  const { before, after, winner } = loyalty;
  return (
    <Panel title={t("title")} icon="handshake">
      <div className="flex items-center gap-4">
        <SupporterSprite kind="dealmaker" scale={2} />
        <div className="min-w-0 grow">
          <p className="font-display text-3xl">{t("fall", { before, after })}</p>
          <Meter label={t("title")} value={after} tone="clay" />
        </div>
      </div>
      <p className="mt-3 wrap-anywhere">
        {winner === null ? t(after === 0 ? "noRoom" : "holds") : t("won", { winner })}
      </p>
    </Panel>
  );
}
