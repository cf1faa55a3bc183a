import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Lobby } from "@/components/trading/lobby";

export const generateMetadata = titled("table.lobby.title");

export default async function TradePage(): Promise<ReactNode> {
  const { clubId } = await requireClub("/trade");
  return (
    <Prefetch queries={["table.mine"]}>
      <Lobby clubId={clubId} />
    </Prefetch>
  );
}
