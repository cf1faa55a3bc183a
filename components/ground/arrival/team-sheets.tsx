import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import type { View } from "@/lib/game/types";
import { readFrame } from "@/lib/match/rules/frames";
import { SIDES } from "@/lib/match/rules/pitch";

/** The two elevens, as pinned to the dressing-room door. */
export function TeamSheets({ match: { teams, standing } }: { match: View<"match.state"> }): ReactNode {
  const onPitch = readFrame(standing.frame).players;
  return (
    <div className="absolute inset-0 flex items-center justify-center gap-2 bg-night/40 p-2 sm:gap-10 lg:justify-between lg:px-6">
      {SIDES.map((side) => {
        const { id, name, kit, players } = teams[side];
        const eleven = onPitch.flatMap((player) => (player.side === side ? (players[player.index] ?? []) : []));
        return (
          <section key={side} className="sticker w-64 min-w-0 animate-arrive bg-card p-2 first:-rotate-1 last:rotate-1">
            <h2 className="mb-1 flex h-14 items-center gap-2 border-b-4 border-double border-edge/60 leading-none sm:text-xl">
              <Crest clubId={id} kit={kit} />
              <bdi className="line-clamp-2 wrap-anywhere">{name}</bdi>
            </h2>
            <ul className="text-sm sm:text-base">
              {eleven.map((player) => (
                <li key={player.id} className="flex gap-2">
                  <span className="w-5 shrink-0 text-right text-clay">{player.number}</span>
                  <span className="truncate font-bold">{player.name}</span>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
