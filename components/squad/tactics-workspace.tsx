"use client";

import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { ErrorNotice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { Stars } from "@/components/ui/stars";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { changeFormation, repickLineup, swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { elevenRating, stars } from "@/lib/squad/rules/ratings";
import { BoardBench } from "./board-bench";
import { BoardOrders } from "./board-orders";
import { BoardPitch } from "./board-pitch";
import { asPlayed, playersOf, type Board, type BoardPlayer } from "./board-player";
import { DragToSwap } from "./drag-to-swap";
import { FitLegend } from "./fit-legend";

interface TacticsWorkspaceProps extends Board {
  onChange: (lineup: Lineup) => void;
  /** Why a line-up can't stand here. A change that it objects to is not made, and the reason is shown. */
  objection?: (lineup: Lineup) => string | undefined;
  /** What else can be done with the player who is picked. */
  actionsFor?: (player: BoardPlayer) => ReactNode;
}

/** The one place where a side is arranged, before a match or at a pause in one. It keeps no line-up of its own. */
export function TacticsWorkspace({ onChange, objection, actionsFor, ...board }: TacticsWorkspaceProps): ReactNode {
  const t = useTranslations("squad.board");
  const format = useFormatter();
  const [pickedId, setPickedId] = useState<string>();
  const [last, setLast] = useState<{ done?: string; refused?: string }>({});
  const { players, lineup } = board;
  const out = [...(board.out?.sentOff ?? []), ...(board.out?.injured ?? [])];
  const picked = players.find(({ id }) => id === pickedId);
  const playing = playersOf(board, lineup.eleven).map((player) => (out.includes(player.id) ? undefined : player));
  const rating = asPlayed(board, elevenRating(playing, lineup.formation));

  function change(next: Lineup, done?: string): void {
    const refused = objection?.(next);
    setPickedId(undefined);
    setLast(refused ? { refused } : { done });
    if (!refused) onChange(next);
  }

  function swap(oneId: string, otherId: string): void {
    const [one = "", other = ""] = playersOf(board, [oneId, otherId]).map(({ name }) => name);
    change(swapPlayers(lineup, oneId, otherId), t("swapped", { one, other }));
  }

  function onPick(playerId: string): void {
    if (picked && picked.id !== playerId) swap(picked.id, playerId);
    else setPickedId(picked ? undefined : playerId);
  }

  return (
    <div className="@container" onKeyDown={(event) => event.key === "Escape" && setPickedId(undefined)}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Segmented
          label={t("formation")}
          hideLabel
          value={lineup.formation}
          options={FORMATIONS.map((value) => ({ value, label: value }))}
          onChange={(formation) => change(changeFormation(lineup, formation, players, out))}
          className="max-sm:w-full max-sm:[&_label]:px-1 max-sm:[&>div]:flex"
        />
        <Button
          variant="secondary"
          icon="whistle"
          onClick={() => change(repickLineup(lineup, players, out), t("repicked", { formation: lineup.formation }))}
        >
          {t("pickForMe")}
        </Button>
        <Explain plain text={t("ratingText")} className="ml-auto gap-2 font-extrabold">
          <span className="max-sm:sr-only">{t("rating")}</span>
          <Stars value={stars(rating)} />
          {format.number(rating, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}
        </Explain>
      </div>
      <div className="my-1.5 flex min-h-12 items-center gap-x-3 text-sm max-sm:min-h-20">
        <p role="status" className="min-w-0 font-semibold text-muted">
          {!last.refused || picked ? (picked ? t("picked", { name: picked.name }) : (last.done ?? t("hint"))) : null}
        </p>
        {picked ? actionsFor?.(picked) : <ErrorNotice>{last.refused}</ErrorNotice>}
      </div>
      <DragToSwap kit={board.kit} onSwap={swap}>
        <div className="grid gap-x-6 gap-y-4 @2xl:grid-cols-2 @5xl:grid-cols-[28rem_1fr]">
          <div className="min-w-0">
            <BoardPitch board={board} picking={{ pickedId, onPick }} />
            <FitLegend />
          </div>
          <div className="flex min-w-0 flex-col gap-3">
            <BoardBench board={board} picking={{ pickedId, onPick }} />
            <BoardOrders board={board} onChange={change} />
          </div>
        </div>
      </DragToSwap>
    </div>
  );
}
