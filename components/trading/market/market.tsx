"use client";

import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Board } from "./board";
import { OfferDialog } from "./offer-form";
import { OwnOffers } from "./own-offers";
import { Prices } from "./prices";
import { Sanctions } from "./sanctions";
import { Stalls } from "./stalls";
import type { Need } from "./views";

export function Market({ need }: { need: Need }): ReactNode {
  const t = useTranslations("market");
  const { mutate: visit } = useCommand("market.visit", { repeatable: true, refreshes: ["market.board"] });
  useEffect(() => visit({}), [visit]);
  return (
    <Loaded query={useGameQuery("market.mine")}>
      {(own) => (
        <>
          <PageHeader
            eyebrow={t("eyebrow")}
            title={t("title")}
            lead={t("lead")}
            actions={<OfferDialog own={own} need={need} />}
          />
          <Sanctions {...own} isOwn />
          <Stalls own={own} need={need} />
          <Columns
            margin={
              <>
                <OwnOffers own={own} />
                <Prices own={own} need={need} />
              </>
            }
          >
            <Board own={own} need={need} />
          </Columns>
        </>
      )}
    </Loaded>
  );
}
