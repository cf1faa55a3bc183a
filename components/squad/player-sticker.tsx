import clsx from "clsx";
import type { ReactNode } from "react";
import { Stars } from "@/components/ui/stars";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Player } from "@/lib/squad/rules/player";
import { bestPosition, stars } from "@/lib/squad/rules/ratings";
import { PlayerPhoto } from "./player-photo";
import { PlayerSheet } from "./player-sheet";

export function PlayerSticker({ player, kit, caption }: { player: Player; kit: Kit; caption: string }): ReactNode {
  const { rating } = bestPosition(player);
  const sticker = (
    <button
      type="button"
      className={clsx(
        "sticker flex size-full min-w-0 flex-col bg-card text-center transition-transform",
        "hover:-translate-y-1 hover:-rotate-1 focus-visible:outline-4 focus-visible:outline-sea",
      )}
    >
      <PlayerPhoto player={player} kit={kit} />
      <span className="block w-full bg-night px-1 py-1 leading-tight text-cream">
        <span className="block truncate text-xs">{player.firstName}</span>{" "}
        <span className="block truncate text-sm font-black">{player.lastName}</span>
      </span>
      <span className="flex items-center justify-center gap-1.5 pt-1 text-sm font-extrabold">
        <Stars value={stars(rating)} />
        {Math.floor(rating)}
      </span>
      <span className="px-1 pb-1 text-xs leading-tight text-muted">{caption}</span>
    </button>
  );
  return <PlayerSheet playerId={player.id} trigger={sticker} />;
}
