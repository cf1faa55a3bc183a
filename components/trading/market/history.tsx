"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { DAY } from "@/lib/platform/rules/time";
import { TRADES_KEPT_FOR } from "@/lib/trading/rules/market/balance";
import { Cases } from "../law/cases";
import { Remedy } from "../law/remedy";
import { Exchange } from "./lot";
import { Dealer, FormMark, OutcomeBadge } from "./marks";
import { Sanctions } from "./sanctions";
import { useAmountWords } from "./use-words";
import type { Trade } from "./views";

function TradeRow({ trade }: { trade: Trade }): ReactNode {
  const [t, words] = [useTranslations("market"), useAmountWords()];
  const { form, outcome, partner, gave, got, fee, wronged, loss } = trade;
  return (
    <li
      className={clsx(
        "grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-2 border-b-2 border-dotted p-3 last:border-b-0",
        "sm:grid-cols-[auto_minmax(0,1fr)_17rem] sm:px-4",
      )}
    >
      <FormMark form={form} />
      <div>
        <Dealer club={partner} />
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
          {form === "sealed" ? <Badge icon="seal">{t("forms.sealed")}</Badge> : <OutcomeBadge outcome={outcome} />}
          <LocalTime at={trade.at} />
          {fee > 0 && <span>{t("history.fee", { fee: words(fee, gave.resource) })}</span>}
        </p>
      </div>
      <Exchange
        className="max-sm:col-span-2"
        sides={[
          { label: t("history.got"), ...got },
          { label: t("history.gave"), ...gave },
        ]}
      />
      {outcome !== "honoured" && (
        <div className="col-span-full flex flex-wrap items-center justify-between gap-2 rounded-sm bg-sunken px-3 py-2 text-sm">
          <p className="font-bold">
            {t(wronged ? "history.wronged" : "history.wrongdoer", {
              outcome,
              loss: words(loss, (wronged ? gave : got).resource),
            })}
          </p>
          {wronged && <Remedy trade={trade} />}
        </div>
      )}
    </li>
  );
}

export function History(): ReactNode {
  const t = useTranslations("market.history");
  const pages = usePages();
  const own = useGameQuery("market.mine").data;
  const query = useGameQuery("market.history", { before: pages.before }, { keepPrevious: true });
  return (
    <>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead", { days: TRADES_KEPT_FOR / DAY })} />
      {own && <Sanctions {...own} isOwn />}
      <div className="grid grid-cols-1 gap-6">
        {own && <Cases of="club" viewerId={own.club.id} />}
        <Panel title={t("trades")} icon="book" flush>
          <Paged pages={pages} query={query}>
            {({ trades }) =>
              trades.length === 0 ? (
                <EmptyState
                  icon="handshake"
                  title={t("empty.title")}
                  action={<ButtonLink href="/trade/market">{t("empty.action")}</ButtonLink>}
                >
                  {t("empty.text")}
                </EmptyState>
              ) : (
                <ul aria-label={t("trades")}>
                  {trades.map((trade) => (
                    <TradeRow key={trade.id} trade={trade} />
                  ))}
                </ul>
              )
            }
          </Paged>
        </Panel>
      </div>
    </>
  );
}
