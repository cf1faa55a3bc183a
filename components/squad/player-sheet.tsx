"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Dialog } from "@/components/ui/dialog";
import { Loading } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { fullName } from "@/lib/squad/rules/names";

const SheetPages = dynamic(() => import("./sheet-pages").then((module) => module.SheetPages), { loading: Loading });

function Name({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations("squad.sheet");
  const player = useGameQuery("squad.players").data?.players.find(({ id }) => id === playerId);
  return player ? fullName(player) : t("loading");
}

function Sheet({ playerId }: { playerId: string }): ReactNode {
  const { data, error } = useGameQuery("squad.players");
  const player = data?.players.find(({ id }) => id === playerId);
  return data && player ? <SheetPages player={player} squad={data} /> : <ErrorNotice>{error?.message}</ErrorNotice>;
}

/** The one player sheet. Any button can open it for any of the club's players, and it costs nothing until one does. */
export function PlayerSheet({ playerId, trigger }: { playerId: string; trigger: ReactElement }): ReactNode {
  return (
    <Dialog wide trigger={trigger} title={<Name playerId={playerId} />}>
      <Sheet playerId={playerId} />
    </Dialog>
  );
}
