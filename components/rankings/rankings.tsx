"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useCallback, useState, type ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { useSettled } from "@/components/ui/use-settled";
import { liveTally } from "@/lib/rankings/rules/boards";
import { addressOf, placeIn, type Place } from "./address";
import { BoardPicker } from "./board-picker";
import { Edition, LiveEdition } from "./edition";
import { OwnPlace } from "./own-place";
import { PageTurner } from "./page-turner";
import { Podium } from "./podium";
import { RankingTable } from "./ranking-table";

export function Rankings(): ReactNode {
  const t = useTranslations("rankings");
  // It starts from the address and is written back to it, so that coming back from a club's ground keeps the page.
  const parameters = useSearchParams();
  const [place, setPlace] = useState(() => placeIn(Object.fromEntries(parameters)));
  const [typed, setTyped] = useState("");
  const settled = useSettled(typed.trim());
  const search = typed.trim() && settled;
  const [seeking, setSeeking] = useState(false);
  const query = useGameQuery("rankings.table", { ...place, search: search || undefined }, { keepPrevious: true });

  function goTo(next: Place): void {
    setPlace(next);
    history.replaceState(null, "", addressOf(next));
  }

  function type(text: string): void {
    setTyped(text);
    if (place.page !== 1) goTo({ ...place, page: 1 });
  }

  function findMe(page: number): void {
    setTyped("");
    setSeeking(true);
    goTo({ ...place, page });
  }

  const showOwnLine = useCallback((link: HTMLAnchorElement | null) => {
    if (!link) return;
    link.focus({ preventScroll: true });
    link.scrollIntoView({ block: "center" });
    setSeeking(false);
  }, []);

  return (
    <Loaded query={query}>
      {(table) => {
        const { own, lines } = table;
        const empty = search ? "noMatch" : "none";
        return (
          <>
            <PageHeader
              eyebrow={t("eyebrow")}
              title={t("title")}
              lead={liveTally(table.board) ? <LiveEdition /> : <Edition nextUpdateAt={table.nextUpdateAt} />}
            />
            <BoardPicker board={place.board} onChange={(board) => goTo({ board, page: 1 })} />
            <Columns margin={<OwnPlace table={table} />}>
              <Panel flush className="overflow-hidden">
                <Form onSubmit={() => query.refetch()} className="flex items-start gap-3 border-b-2 border-edge p-3">
                  <TextField
                    type="search"
                    maxLength={100}
                    label={t("search")}
                    hideLabel
                    placeholder={t("placeholder")}
                    value={typed}
                    onChange={(event) => type(event.target.value)}
                    className="grow"
                  />
                  {own && (
                    <Button variant="sun" icon="search" className="shrink-0" onClick={() => findMe(own.page)}>
                      {t("findMe")}
                    </Button>
                  )}
                </Form>
                {table.page === 1 && !search && <Podium lines={lines} />}
                {table.page === 1 && !search && lines[0]?.score === 0 && (
                  <div className="border-b-2 border-edge">
                    <EmptyState icon="trophy" title={t("none.title")}>
                      {t("none.noScore")}
                    </EmptyState>
                  </div>
                )}
                {lines.length > 0 && (
                  <RankingTable table={table} ownRef={seeking && !query.isPlaceholderData ? showOwnLine : undefined} />
                )}
                <div aria-live="polite">
                  {table.isCut && <p className="p-3 text-sm text-muted">{t("cut", { total: table.total })}</p>}
                  {lines.length === 0 && (
                    <EmptyState icon="trophy" title={t(`${empty}.title`)}>
                      {t(`${empty}.text`)}
                    </EmptyState>
                  )}
                </div>
                <PageTurner table={table} onTurn={(page) => goTo({ ...place, page })} />
              </Panel>
            </Columns>
          </>
        );
      }}
    </Loaded>
  );
}
