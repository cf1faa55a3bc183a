import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { Icon } from "@/components/ui/icon";
import { Stars } from "@/components/ui/stars";
import { SLOTS, type Slot } from "@/lib/squad/rules/formations";
import { positionFit } from "@/lib/squad/rules/positions";
import { positionRating, stars } from "@/lib/squad/rules/ratings";
import { asPlayed, playersOf, whyOut, type Board, type BoardPlayer, type Picking } from "./board-player";
import { ChalkPitch, spotAt } from "./chalk-pitch";
import { FIT_LOOK } from "./fit-look";
import { SwapButton } from "./swap-button";

interface BoardPitchProps {
  board: Board;
  picking: Picking;
}

const TIRED_LEGS = 50;

function Starter({ board, picking, player, slot }: BoardPitchProps & { player: BoardPlayer; slot: Slot }): ReactNode {
  const t = useTranslations("squad");
  const fit = positionFit(player, slot.position);
  const rating = Math.floor(asPlayed(board, positionRating(player, slot.position)));
  const [out, legs] = [whyOut(board, player.id), board.legs?.[player.id]];
  const isCaptain = board.lineup.duties.captain === player.id;
  const label = [
    t("board.starter", { name: player.name, position: t(`positions.${slot.position}`), rating, fit: t(`fit.${fit}`) }),
    isCaptain && t("duties.captain"),
    out ? t(`board.${out}`) : legs !== undefined && `${t("board.legs")} ${Math.round(legs)}`,
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <SwapButton
      playerId={player.id}
      picking={picking}
      aria-label={label}
      title={label}
      style={spotAt(slot)}
      className={clsx(
        "absolute flex w-[19.5%] -translate-1/2 flex-col items-center pb-0.5 text-[0.6875rem] leading-4",
        "font-extrabold transition-[top,left] duration-300 sm:text-xs",
      )}
    >
      <span className={clsx("relative -mb-1 flex", out && "opacity-40 grayscale")}>
        <Footballer
          playerId={player.id}
          tier={player.tier}
          kit={board.kit}
          isKeeper={slot.position === "GK"}
          pose={picking.pickedId === player.id ? "walk" : "stand"}
          scale={2}
        />
        {isCaptain && (
          <span className="absolute top-4 -right-1 w-4 rounded-xs bg-sun text-night">{t("duties.armband")}</span>
        )}
      </span>
      <span className="relative max-w-full truncate rounded-xs bg-night px-1 text-cream">{player.name}</span>
      <span className={clsx("flex items-center gap-0.5 rounded-b-xs px-1", FIT_LOOK[out ? "foreign" : fit])}>
        {!out && fit === "foreign" && <Icon name="warning" />}
        {out ? t(`board.${out}`) : `${t(`short.${slot.position}`)} ${rating}`}
      </span>
      {!out && (
        <span className="flex rounded-xs bg-card">
          <Stars value={stars(rating)} />
        </span>
      )}
      {legs !== undefined && !out && (
        <span className="mt-px h-1.5 w-10 border border-night bg-night">
          <span
            className={clsx("block h-full", legs < TIRED_LEGS ? "bg-sun" : "bg-cream")}
            style={{ width: `${legs}%` }}
          />
        </span>
      )}
    </SwapButton>
  );
}

export function BoardPitch({ board, picking }: BoardPitchProps): ReactNode {
  const t = useTranslations("squad.board");
  const slots = SLOTS[board.lineup.formation];
  return (
    <div role="group" aria-label={t("pitch")}>
      <ChalkPitch className="h-146 shadow-print">
        {playersOf(board, board.lineup.eleven).map(
          (player, place) =>
            slots[place] && (
              <Starter key={player.id} board={board} picking={picking} player={player} slot={slots[place]} />
            ),
        )}
      </ChalkPitch>
    </div>
  );
}
