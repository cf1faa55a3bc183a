"use client";

import clsx from "clsx";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Segmented } from "@/components/ui/segmented";
import { CENTRE, type Cell, cellKey } from "@/lib/world/rules/map/cells";
import type { Place } from "../views";
import { addressFor, type MapState, stateIn } from "./address";
import { CellPanel } from "./cell-panel";
import { Legend } from "./legend";
import { MapSearch } from "./map-search";
import { OnTheRoad } from "./on-the-road";
import { OwnLandmarks } from "./own-landmarks";
import { PlaceList } from "./place-list";
import { useJourneys } from "./use-journeys";

const Stage = dynamic(() => import("../canvas/stage").then((module) => module.Stage), { ssr: false });

export function MapScreen(): ReactNode {
  const t = useTranslations("world.map");
  const search = useSearchParams();
  const state = useMemo(() => stateIn(Object.fromEntries(search)), [search]);
  const { chosen, view } = state;
  const [alliance, setAlliance] = useState<Place["alliance"]>(null);
  const { data: mine } = useGameQuery("map.mine");
  const journeys = useJourneys();
  if (!mine) return null;

  const home = mine.grounds[0] ?? CENTRE;
  const go = (change: Partial<MapState>): void => history.replaceState(null, "", addressFor({ ...state, ...change }));
  const choose = (cell: Cell | null): void => go({ chosen: cell });
  function showAlliance(found: Place["alliance"]): void {
    setAlliance(found);
    go({ view: "list", chosen: null });
  }

  return (
    <div className="flex flex-col gap-4">
      <h1 className="sr-only">{t("title")}</h1>
      <div className="flex items-start gap-2 sm:-mt-2 sm:justify-between">
        <MapSearch onCell={choose} onAlliance={showAlliance} />
        <Segmented
          label={t("view")}
          hideLabel
          className="shrink-0"
          value={view}
          options={(["map", "list"] as const).map((value) => ({ value, label: t(`views.${value}`) }))}
          onChange={(value) => go({ view: value })}
        />
      </div>
      <div className="relative flex items-start gap-4">
        {view === "map" ? (
          <div
            className={clsx(
              "relative isolate h-[calc(var(--window)-20.25rem)] max-h-200 min-h-80 grow md:h-[calc(var(--window)-17rem)] md:min-h-100",
              "overflow-clip rounded-md border-2 border-edge bg-grass shadow-print select-none",
            )}
          >
            <Stage home={home} chosen={chosen} journeys={journeys} onChoose={choose} />
          </div>
        ) : (
          <PlaceList {...{ home, chosen, alliance }} onChoose={choose} onAnyAlliance={() => setAlliance(null)} />
        )}
        {chosen && (
          <div
            className={clsx(
              "fixed inset-x-2 bottom-18 z-20 flex max-h-[46dvh] md:inset-x-auto md:bottom-auto md:w-84 md:shrink-0",
              view === "map"
                ? "md:absolute md:top-3 md:right-3 md:max-h-[calc(100%-1.5rem)]"
                : "md:sticky md:top-20 md:max-h-[80dvh]",
            )}
          >
            <CellPanel key={cellKey(chosen)} cell={chosen} mine={mine} onClose={() => choose(null)} />
          </div>
        )}
      </div>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <OnTheRoad journeys={journeys} />
        <OwnLandmarks mine={mine} onChoose={choose} />
        <Legend />
      </div>
    </div>
  );
}
