"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { useSettled } from "@/components/ui/use-settled";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { AllianceLine } from "../alliance-line";
import { Relations, TalksButton } from "../diplomacy/relations";
import { StanceMark } from "../diplomacy/stance";
import { useTalks } from "../diplomacy/use-talks";
import { useMembership } from "../membership";
import { ROW } from "../row";
import type { Flag } from "../views";
import { SearchBox } from "./search-box";

const MOST_SHOWN = 5;

/** With nothing typed, it suggests the largest of the neutrals. */
function Finder({ onTalk }: { onTalk: (alliance: Flag) => void }): ReactNode {
  const t = useTranslations();
  const ownId = useMembership().alliance.id;
  const [typed, setTyped] = useState("");
  const search = useSettled(typed.trim()) || undefined;
  const directory = useGameQuery("alliance.directory", { search }, { keepPrevious: true });
  return (
    <Panel title={t("diplomacy.talks.find")} icon="search" flush>
      <SearchBox label={t("alliance.directory.search")} value={typed} onChange={setTyped} />
      <Loaded query={directory}>
        {({ alliances }) => {
          const others = alliances.filter(({ id, stance }) => id !== ownId && (search ?? !stance));
          if (others.length === 0) {
            return (
              <p role="status" className="p-4 text-muted">
                {t(search ? "alliance.directory.noMatch.text" : "diplomacy.talks.nobody")}
              </p>
            );
          }
          return (
            <ul aria-label={t("diplomacy.talks.find")}>
              {others.slice(0, search ? undefined : MOST_SHOWN).map(({ id, name, tag, jarl, stance, memberCount }) => (
                <li key={id} className={ROW}>
                  <AllianceLine alliance={{ id, name, tag, kit: jarl.kit, isComputer: jarl.isComputer }}>
                    <div className="flex flex-wrap items-center gap-2">
                      <StanceMark stance={stance ?? "neutral"} />
                      <span className="grow text-sm text-muted">
                        {t("alliance.memberCount", { count: memberCount, max: MAX_MEMBERS })}
                      </span>
                      <TalksButton
                        alliance={{ id, name, tag, kit: jarl.kit, isComputer: jarl.isComputer }}
                        onTalk={onTalk}
                      />
                    </div>
                  </AllianceLine>
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Panel>
  );
}

export function DiplomacyDesk(): ReactNode {
  const { talkTo, dialog } = useTalks();
  return (
    <>
      <Relations onTalk={talkTo} />
      <div id="find" className="scroll-mt-28">
        <Finder onTalk={talkTo} />
      </div>
      {dialog}
    </>
  );
}
