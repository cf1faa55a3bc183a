"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";

/** The label of the ground's Packs tab, with how many are waiting. */
export function PacksTab(): ReactNode {
  const t = useTranslations("cards");
  const waiting = useGameQuery("cards.packs").data?.waiting ?? 0;
  return (
    <>
      {t("packs.title")}
      {waiting > 0 && <span className="rounded-full bg-tile px-1.5 text-xs font-black text-cream">{waiting}</span>}
    </>
  );
}

/** Nothing, unless a pack is waiting. */
export function PacksWaiting(): ReactNode {
  const t = useTranslations("cards.packs");
  const shelf = useGameQuery("cards.packs").data;
  if (!shelf?.waiting) return null;
  const hasWelcome = shelf.packs.some(({ source }) => source === "welcome");
  return (
    <ButtonLink variant="sun" size="sm" icon="pack" href="/ground/packs">
      {hasWelcome ? t("welcomeWaits") : t("someWait", { count: shelf.waiting })}
    </ButtonLink>
  );
}

export function RecycleLink(): ReactNode {
  const t = useTranslations("cards.recycle");
  return (
    <ButtonLink variant="secondary" size="sm" icon="pack" href="/ground/album/recycle">
      {t("link")}
    </ButtonLink>
  );
}
