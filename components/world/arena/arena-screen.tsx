"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { DAY } from "@/lib/platform/rules/time";
import { ARENA_HOLD_TO_WIN, ARENA_OPENS_AFTER } from "@/lib/world/rules/map/balance";
import { CENTRE, mapAddress } from "@/lib/world/rules/map/cells";
import { Door } from "../map/door";
import { Postcard } from "../map/lazy-postcard";
import { useTroopWords } from "../map/names";
import type { Arena } from "../views";
import { ArenaDoors } from "./arena-doors";
import { HallOfFame } from "./hall-of-fame";
import { Standings } from "./standings";

const FIGURES = { opens: ARENA_OPENS_AFTER / DAY, hold: ARENA_HOLD_TO_WIN / DAY };

function Headline({ arena: { era, standings, garrison } }: { arena: Arena }): ReactNode {
  const t = useTranslations("world.arena");
  const troopWords = useTroopWords();
  const holder = standings.find(({ winsAt }) => winsAt !== null);
  const until = era.isOpen ? holder?.winsAt : era.opensAt;
  const state = era.isOpen ? (holder ? "held" : garrison ? "guarded" : "empty") : "closed";
  return (
    <>
      <p className="mt-2 font-extrabold wrap-anywhere">
        {t(`states.${state}`, { alliance: holder?.alliance.name ?? "" })}
      </p>
      {until && (
        <p className="font-display text-5xl text-sun">
          <Countdown until={until} />
        </p>
      )}
      {garrison && <p className="mt-1 text-sm">{t("garrison", { troops: troopWords(garrison) })}</p>}
    </>
  );
}

export function ArenaScreen(): ReactNode {
  const t = useTranslations("world.arena");
  const query = useGameQuery("arena.state");
  return (
    <Loaded query={query}>
      {(arena) => (
        <div className="flex flex-col gap-5">
          <div className="grid overflow-clip rounded-md border-2 border-edge shadow-print md:grid-cols-[3fr_2fr]">
            <div className="relative h-72 overflow-clip bg-grass md:h-130 max-md:[&>canvas]:scale-50">
              <Postcard cell={CENTRE} place={null} width={768} height={290} scale={2} drop={36} />
            </div>
            <div className="flex flex-col">
              <div className="mown flex grow flex-col justify-center p-4 sm:p-6">
                <p className="eyebrow text-sun">{t("era", { number: arena.era.number })}</p>
                <h1 className="text-4xl sm:text-5xl">{t("title")}</h1>
                <Headline arena={arena} />
              </div>
              <div className="flex flex-wrap items-start gap-2 border-t-2 border-edge bg-card p-4 sm:px-6">
                <ArenaDoors />
                <Door icon="globe" href={mapAddress(CENTRE)}>
                  {t("onMap")}
                </Door>
              </div>
            </div>
          </div>
          <div className="grid items-start gap-5 md:grid-cols-[3fr_2fr]">
            <div className="flex min-w-0 flex-col gap-5">
              <Standings arena={arena} />
              <HallOfFame eras={arena.hallOfFame} />
            </div>
            <Panel title={t("rulesTitle")} icon="book">
              <ol className="flex list-decimal flex-col gap-2 pl-5 marker:font-extrabold marker:text-clay">
                {(["open", "take", "keep", "win"] as const).map((rule) => (
                  <li key={rule}>{t(`rules.${rule}`, FIGURES)}</li>
                ))}
              </ol>
            </Panel>
          </div>
        </div>
      )}
    </Loaded>
  );
}
