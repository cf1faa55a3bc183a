import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { Badge } from "@/components/ui/badge";
import { Meter } from "@/components/ui/meter";
import { Stars } from "@/components/ui/stars";
import { SLOTS } from "@/lib/squad/rules/formations";
import { positionRating, stars } from "@/lib/squad/rules/ratings";
import { asPlayed, playersOf, whyOut, type Board, type BoardPlayer, type Picking } from "./board-player";
import { SwapButton } from "./swap-button";

interface BoardBenchProps {
  board: Board;
  picking: Picking;
}

function Reserve({ board, picking, player }: BoardBenchProps & { player: BoardPlayer }): ReactNode {
  const t = useTranslations("squad");
  const { formation, eleven } = board.lineup;
  // Once a starter is picked, the question is how each reserve would do in his place.
  const { position } = SLOTS[formation][eleven.indexOf(picking.pickedId ?? "")] ?? player;
  const rating = Math.floor(asPlayed(board, positionRating(player, position)));
  const [out, legs] = [whyOut(board, player.id), board.legs?.[player.id]];
  return (
    <SwapButton
      playerId={player.id}
      picking={picking}
      className="flex min-h-11 w-full items-center gap-2 border-2 border-edge bg-card px-1.5 text-left text-sm text-ink hover:bg-ochre-soft"
    >
      <Portrait playerId={player.id} kit={board.kit} tier={player.tier} className="self-end" />
      <span className="min-w-0 grow leading-tight">
        <span className="block truncate font-extrabold">{player.name}</span>
        {out ? (
          <Badge tone="danger">{t(`board.${out}`)}</Badge>
        ) : (
          <span className="flex flex-wrap items-center gap-x-1.5 pb-0.5 text-xs">
            <Stars value={stars(rating)} />
            {t("board.ratedAs", { rating, position: t(`short.${position}`) })}
          </span>
        )}
      </span>
      {legs !== undefined && !out && <Meter label={t("board.legs")} value={Math.round(legs)} />}
    </SwapButton>
  );
}

export function BoardBench({ board, picking }: BoardBenchProps): ReactNode {
  const t = useTranslations("squad.board");
  const { eleven, bench } = board.lineup;
  const groups = [
    { title: t("bench"), players: playersOf(board, bench) },
    { title: t("stand"), players: board.players.filter(({ id }) => !eleven.includes(id) && !bench.includes(id)) },
  ];
  return (
    <div className="flex flex-col gap-3">
      {bench.length === 0 && <p className="text-sm text-muted">{t("emptyBench")}</p>}
      {groups
        .filter(({ players }) => players.length > 0)
        .map(({ title, players }) => (
          <div key={title} role="group" aria-label={title}>
            <p className="eyebrow mb-1 text-clay">{title}</p>
            <div className="grid grid-cols-2 gap-1.5 @3xl:grid-cols-3">
              {players.map((player) => (
                <Reserve key={player.id} board={board} picking={picking} player={player} />
              ))}
            </div>
          </div>
        ))}
    </div>
  );
}
