import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { TIER_TERMS } from "@/lib/cards/rules/balance";
import type { Sticker } from "@/lib/cards/rules/sticker";
import type { Kit } from "@/lib/clubs/rules/kit";
import { TIER_NAMES, TIERS, type Tier } from "@/lib/squad/rules/tiers";
import { Card } from "./card";

/** Nobody's players: they only model the frames. */
const SPECIMENS: Record<Tier, Omit<Sticker, "tier" | "rating">> = {
  1: { playerId: "p0", firstName: "Quim", lastName: "Farreny", position: "CB" },
  2: { playerId: "p1", firstName: "Paco", lastName: "Lucena", position: "LB" },
  3: { playerId: "p2", firstName: "Moussa", lastName: "Sarr", position: "CM" },
  4: { playerId: "p3", firstName: "Ferran", lastName: "Bosch", position: "RW" },
  5: { playerId: "p4", firstName: "Biel", lastName: "Montcada", position: "ST" },
};

/** The odds that are printed on the wrapper, with a specimen of each tier. */
export function Odds({ kit }: { kit: Kit }): ReactNode {
  const [t, format] = [useTranslations("cards"), useFormatter()];
  return (
    <Panel title={t("odds.title")} icon="dice" className="lg:col-span-2">
      <p className="max-w-3xl text-sm text-muted">{t("odds.lead")}</p>
      <ul className="mt-4 flex flex-wrap justify-around gap-x-2 gap-y-5 lg:[--px:3px]">
        {TIERS.map((tier) => {
          const { odds, rating, asks } = TIER_TERMS[tier];
          const sticker = { ...SPECIMENS[tier], tier, rating: Math.round((rating.min + rating.max) / 2) };
          return (
            <li key={tier} className="flex w-36 flex-col items-center text-center text-sm lg:w-44">
              <Card sticker={sticker} kit={kit} className="mb-2" />
              <h3 className="text-xl">
                {t(`tiers.${TIER_NAMES[tier]}`)}{" "}
                {format.number(odds / 1000, { style: "percent", maximumFractionDigits: 1 })}
              </h3>
              <p className="font-bold">{t(`odds.wears.${TIER_NAMES[tier]}`)}</p>
              <p className="text-muted">{t("odds.face", { ...rating, asks })}</p>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
