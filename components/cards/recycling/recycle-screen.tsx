"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { GroundNav } from "@/components/ground/ground-nav";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { PULP_A_PACK } from "@/lib/cards/rules/balance";
import { PacksWaiting } from "../links";
import type { Album } from "../views";
import { PileRow } from "./pile-row";
import { pickAll, pickedCards, pilesOf, type Picks } from "./piles";
import { Press } from "./press";

const ROWS_AT_ONCE = 60;

function Recycling({ album }: { album: Album }): ReactNode {
  const t = useTranslations("cards.recycle");
  const [picks, setPicks] = useState<Picks>({});
  const more = useTranslations("cards.album");
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const piles = pilesOf(album);
  const bronze = piles.filter(({ sticker }) => sticker.tier === 1);
  const shortcuts = [
    ["bronzeFaces", bronze.filter(({ isFace }) => isFace)],
    ["allBronze", bronze],
    ["none", []],
  ] as const;
  return (
    <div className="grid grid-cols-1 gap-5 lg:grid-cols-[24rem_1fr]">
      <Press album={album} cards={pickedCards(piles, picks)} onDone={() => setPicks({})} />
      <Panel title={t("loose")} icon="book" flush>
        {piles.length === 0 ? (
          <EmptyState icon="pack" title={t("emptyTitle")}>
            {t("empty")}
          </EmptyState>
        ) : (
          <>
            <div className="flex flex-wrap gap-2 border-b p-3 sm:px-4">
              {shortcuts.map(([name, chosen]) => (
                <Button key={name} variant="secondary" size="sm" onClick={() => setPicks(pickAll(chosen))}>
                  {t(name)}
                </Button>
              ))}
            </div>
            <ul>
              {piles.slice(0, rows).map((pile) => (
                <PileRow
                  key={pile.key}
                  pile={pile}
                  kit={album.kit}
                  picked={Math.min(pile.cardIds.length, picks[pile.key] ?? 0)}
                  onPick={(count) => setPicks({ ...picks, [pile.key]: count })}
                />
              ))}
            </ul>
            {piles.length > rows && (
              <Button variant="secondary" size="sm" className="m-3" onClick={() => setRows(rows + ROWS_AT_ONCE)}>
                {more("more", { count: piles.length - rows })}
              </Button>
            )}
          </>
        )}
      </Panel>
    </div>
  );
}

export function RecycleScreen(): ReactNode {
  const t = useTranslations("cards.recycle");
  return (
    <>
      <GroundNav />
      <PageHeader title={t("title")} lead={t("lead", { size: PULP_A_PACK })} actions={<PacksWaiting />} />
      <Loaded query={useGameQuery("cards.album")}>{(album) => <Recycling album={album} />}</Loaded>
    </>
  );
}
