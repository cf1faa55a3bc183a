"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { useGameQuery } from "@/components/data/use-game-query";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { RESOURCES } from "@/lib/platform/rules/resources";

/** What is in the store. The ledger behind the link explains each figure. */
export function StockLink(): ReactNode {
  const [t, format] = [useTranslations("ground"), useFormatter()];
  const { data: stock } = useGameQuery("ground.stock");
  if (!stock) return null;
  return (
    <Link
      href="/club/ledger"
      title={t("ledger.open")}
      className="-mx-1 grid shrink-0 grid-cols-[auto_auto] gap-x-2.5 rounded-sm px-1 text-sm font-extrabold hover:bg-ochre-soft md:flex md:gap-x-5 md:py-1 md:text-base"
    >
      {RESOURCES.map((resource) => (
        <span key={resource} className="flex items-center gap-1 md:gap-1.5">
          <GoodIcon good={resource} className="md:size-8" />
          {format.number(stock[resource])}{" "}
          <span className="text-sm font-normal text-muted max-lg:sr-only">{t(`resources.${resource}`)}</span>
        </span>
      ))}
      <span className="sr-only">{t("ledger.open")}</span>
      <LinkProgress />
    </Link>
  );
}
