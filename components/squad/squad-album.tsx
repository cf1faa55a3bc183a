"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { PageHeader } from "@/components/ui/page-header";
import { byLine } from "./lines";
import { PlayerSticker } from "./player-sticker";

export function SquadAlbum(): ReactNode {
  const t = useTranslations("squad");
  const { data } = useGameQuery("squad.players");
  if (!data) return null;
  const trialists = data.players.filter((player) => player.onTrial).length;
  return (
    <>
      <PageHeader
        eyebrow={t("eyebrow")}
        title={t("title")}
        lead={t("lead", { count: data.players.length, trialists })}
      />
      <div className="flex flex-wrap gap-x-7 gap-y-6">
        {byLine(data.players).map(({ name, players }) => (
          <section key={name} className="max-sm:w-full">
            <h2 className="mb-3 border-b-4 border-double border-edge/60 text-xl">{t(`lines.${name}`)}</h2>
            <ul className="grid grid-cols-3 gap-2.5 sm:flex sm:flex-wrap sm:gap-2">
              {players.map((player) => (
                <li key={player.id} className="min-w-0 sm:w-[6.3rem]">
                  <PlayerSticker player={player} kit={data.kit} caption={t(`archetypes.${player.archetype}`)} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
