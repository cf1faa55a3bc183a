import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { Prefetch } from "@/app/_server/prefetch";
import { currentCaller } from "@/app/_server/session";
import { GameProvider } from "@/components/data/game-provider";
import { LiveProvider } from "@/components/data/live-provider";
import { GameShell } from "@/components/shell/game-shell";

async function Shell({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [club] = await Promise.all([load("club.mine"), load("ground.stock"), load("career.next")]);
  return (
    <Prefetch queries={["ground.stock", "career.next", ...(club.showsGoals ? (["goals.mine"] as const) : [])]}>
      <GameShell club={club}>{children}</GameShell>
    </Prefetch>
  );
}

/** It turns nobody away: each page does that itself, since only the page knows the address to come back to. */
export default async function GameLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { clubId } = await currentCaller();
  return (
    <GameProvider>
      <LiveProvider>{clubId ? <Shell>{children}</Shell> : children}</LiveProvider>
    </GameProvider>
  );
}
