"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { generalAuthority, squadHappiness } from "@/lib/squad/rules/mood";
import { AbsenceBadge } from "./absence-badge";
import { DressingRoom } from "./dressing-room";
import { byLine } from "./lines";
import { PlayerSticker } from "./player-sticker";
import { VitalRow } from "./vital";

const VIEWS = ["album", "room"] as const;

function Stickers({ players, kit }: { players: readonly SquadPlayer[]; kit: Kit }): ReactNode {
  const t = useTranslations("squad");
  return (
    <div className="flex flex-wrap gap-x-7 gap-y-6">
      {byLine(players).map((line) => (
        <section key={line.name} className="max-sm:w-full">
          <h2 className="mb-3 border-b-4 border-double border-edge/60 text-xl">{t(`lines.${line.name}`)}</h2>
          <ul className="grid grid-cols-3 gap-2.5 sm:flex sm:flex-wrap sm:gap-2">
            {line.players.map((player) => (
              <li key={player.id} className="relative min-w-0 sm:w-[6.3rem]">
                <PlayerSticker player={player} kit={kit} caption={t(`archetypes.${player.archetype}`)} />
                <span className="pointer-events-none absolute inset-x-0 top-20 flex -rotate-3 justify-center">
                  <AbsenceBadge life={player.life} />
                </span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function SquadAlbum(): ReactNode {
  const t = useTranslations("squad");
  const [view, setView] = useState<(typeof VIEWS)[number]>("album");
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
      <div className="mb-5 flex flex-wrap items-center justify-between gap-3">
        <Segmented
          label={t("views.label")}
          hideLabel
          value={view}
          options={VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))}
          onChange={setView}
        />
        <ul className="w-full max-w-sm">
          <VitalRow name="happiness" value={squadHappiness(data)} />
          <VitalRow name="authority" value={generalAuthority(data)} />
        </ul>
      </div>
      {view === "album" ? <Stickers {...data} /> : <DressingRoom {...data} />}
    </>
  );
}
