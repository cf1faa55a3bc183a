import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Player } from "@/lib/squad/rules/player";
import { tintOf } from "./lines";

/** The picture on a sticker: the man, his number and his position. */
export function PlayerPhoto({ player, kit }: { player: Player; kit: Kit }): ReactNode {
  const t = useTranslations("squad");
  return (
    <span className={clsx("halftone relative flex justify-center pt-3 text-ink", tintOf(player.position))}>
      <Portrait playerId={player.id} kit={kit} tier={player.tier} scale={3} />
      <span aria-hidden className="absolute top-0.5 left-1.5 text-lg leading-tight font-black">
        {player.number}
      </span>
      <span
        aria-hidden
        className="absolute top-0 right-0 rounded-bl-sm bg-night px-1 text-xs font-extrabold text-cream"
      >
        {t(`short.${player.position}`)}
      </span>
      <span className="sr-only">
        {t("shirt", { number: player.number })}, {t(`positions.${player.position}`)}
      </span>
      {player.onTrial && (
        <span className="absolute inset-x-0 bottom-0 bg-sun text-center text-xs font-extrabold text-night uppercase">
          {t("onTrial")}
        </span>
      )}
    </span>
  );
}
