import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { Shortage } from "@/lib/ground/rules/works";

/** Leads to the market, and after a shortfall to its offers of what is missing. */
export function MarketLink({ shortage }: { shortage?: Shortage }): ReactNode {
  const t = useTranslations("ground.market");
  const filter = shortage ? `?want=${shortage.resource}&amount=${shortage.missing}` : "";
  return (
    <ButtonLink variant="secondary" size="sm" icon="trade" href={`/trade/market${filter}`}>
      {shortage ? t("find", { resource: shortage.resource }) : t("open")}
    </ButtonLink>
  );
}

/** The market delivers only to the home ground, so a satellite gets what it lacks by road. */
export function RoadLink({ to }: { to: string }): ReactNode {
  const t = useTranslations("ground.market");
  return (
    <ButtonLink variant="secondary" size="sm" icon="trade" href={`/world/grounds/road?to=${to}`}>
      {t("road")}
    </ButtonLink>
  );
}
