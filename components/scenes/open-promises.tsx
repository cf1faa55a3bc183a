"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Notice } from "@/components/ui/notice";

/** What the coach has promised and not yet done. Nothing, when he owes nobody. */
export function OpenPromises(): ReactNode {
  const t = useTranslations("scene.promises");
  const promises = useGameQuery("scene.current").data?.promises ?? [];
  if (promises.length === 0) return null;
  return (
    <Notice tone="sea" icon="chat" className="mb-4">
      <strong className="font-extrabold">{t("title")}</strong>
      <ul>
        {promises.map(({ kind, player, needed, matches }) => (
          <li key={kind + player}>{t(kind, { player, needed, matches })}</li>
        ))}
      </ul>
    </Notice>
  );
}
