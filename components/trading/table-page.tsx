"use client";

import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { later } from "@/components/ui/later";
import { Loaded, Loading } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import type { TableView } from "@/lib/trading/rules/tables/view";
import { Columns } from "./columns";
import { Controls } from "./controls";
import { Drama } from "./drama";
import { RoundCard } from "./institution";
import { Invitation } from "./invitation";
import { LeaveButton } from "./leave-button";
import { Offers } from "./offers";
import { RulesInBrief } from "./rules-in-brief";
import { Scene } from "./scene";
import { Scoreboard } from "./scoreboard";
import { TableLog } from "./table-log";
import { useStay } from "./use-stay";
import { useTable } from "./use-table";
import { Waiting } from "./waiting";

const useResults = later(() => import("./results"));

function LiveTable({ fetched, clubId }: { fetched: TableView; clubId: string }): ReactNode {
  const t = useTranslations("table");
  const { table, log, onStage } = useTable(fetched);
  const { tableId, gamePhase, players } = table;
  const me = players.find(({ id }) => id === clubId);
  const clockLead = useStay(gamePhase !== "results" && me?.hasLeft === false, me?.isCovered === true);

  const ending = useResults(gamePhase === "judging" || gamePhase === "results");

  // Each phase replaces whatever had the focus, and a phone needs the masthead's room to show the first offer.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (gamePhase === "waiting" || gamePhase === "judging") return;
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }, [gamePhase]);

  if (!me || (gamePhase === "results" && !table.gameStarted)) {
    return <Invitation tableId={tableId} gamePhase={gamePhase} clubs={players} viewerId={clubId} />;
  }
  const isWaiting = gamePhase === "waiting";
  const aside = (
    <>
      {isWaiting && <Waiting table={table} clockLead={clockLead} />}
      {gamePhase === "trading" && <Offers table={table} me={me} clockLead={clockLead} />}
      {gamePhase === "judging" && <Controls table={table} me={me} />}
      {isWaiting && <RulesInBrief />}
      <TableLog log={log} table={table} viewerId={clubId} />
      {!me.hasLeft && <LeaveButton asksFirst={!isWaiting} />}
    </>
  );
  return (
    <div ref={top} tabIndex={-1} className="-scroll-mt-17 outline-none">
      {isWaiting && <PageHeader title={t(table.isPrivate ? "lobby.private" : "lobby.quick")} />}
      {gamePhase === "results" ? (
        ending ? (
          <ending.Results table={table} me={me} />
        ) : (
          <Loading />
        )
      ) : (
        <Columns aside={aside}>
          {!isWaiting && <Scoreboard table={table} me={me} clockLead={clockLead} />}
          <Scene
            players={players}
            viewerId={clubId}
            isShaken={onStage.some((news) => news.closedOffer?.status === "snatched")}
          >
            <div aria-hidden className="pointer-events-none">
              <RoundCard table={table} clockLead={clockLead} />
              {onStage.map((news) => (
                <Drama key={news.version} news={news} viewerId={clubId} />
              ))}
            </div>
          </Scene>
          {gamePhase === "trading" && <Controls table={table} me={me} />}
        </Columns>
      )}
    </div>
  );
}

export function TablePage({ tableId, clubId }: { tableId: string; clubId: string }): ReactNode {
  const invitation = useGameQuery("table.invitation", { tableId });
  const state = useGameQuery("table.state", { tableId }, { enabled: invitation.data?.hasPlace === true });
  return (
    <Loaded query={invitation}>
      {({ hasPlace, ...offered }) =>
        hasPlace ? (
          <Loaded query={state}>{(table) => <LiveTable fetched={table} clubId={clubId} />}</Loaded>
        ) : (
          <Invitation tableId={tableId} viewerId={clubId} {...offered} />
        )
      }
    </Loaded>
  );
}
