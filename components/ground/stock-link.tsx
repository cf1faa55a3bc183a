"use client";

import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { useGameQuery } from "@/components/data/use-game-query";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { useAwake } from "@/components/ui/use-awake";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { addressAt, useChosenGround } from "./chosen-ground";

/** What is in the store: the home's, or that of the satellite the page is about. The ledger behind the link explains each figure. */
export function StockLink(): ReactNode {
  const [t, format] = [useTranslations("ground"), useFormatter()];
  const [chosenId, isAwake] = [useChosenGround(), useAwake()];
  const home = useGameQuery("ground.stock");
  // Naming a page's query before the page does, even switched off, would keep its prefetched data from the first paint.
  const groundId = isAwake ? chosenId : undefined;
  const chosen = useGameQuery("ground.mine", { groundId: groundId ?? "none" }, { enabled: groundId !== undefined });
  const satellite = chosen.isSuccess && chosen.data.isSatellite ? chosen.data : undefined;
  const stock = satellite?.stock ?? home.data;
  if (!stock) return null;
  return (
    <Link
      href={addressAt("/club/ledger", satellite?.id)}
      title={t("ledger.open")}
      className={clsx(
        "-mx-1 grid shrink-0 grid-cols-[auto_auto] gap-x-2.5 rounded-sm px-1 text-sm font-extrabold hover:bg-ochre-soft",
        "md:flex md:gap-x-5 md:py-1 md:text-base",
      )}
    >
      {satellite && <bdi className="eyebrow col-span-2 max-w-36 self-center truncate text-clay">{satellite.name}</bdi>}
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
