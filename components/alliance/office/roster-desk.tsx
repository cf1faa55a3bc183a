"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { ABSENCE, RANK_CAPS } from "@/lib/alliances/rules/balance";
import { GRANTED_ROLES } from "@/lib/alliances/rules/permissions";
import { absentFrom } from "@/lib/alliances/rules/succession";
import type { View } from "@/lib/game/types";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { useMembership } from "../membership";
import { RosterTable } from "./roster-table";
import { SearchBox } from "./search-box";

/** Who is next in line, counting down once the Jarl has been away for a day. */
function Succession({ members: [jarl], heir }: View<"alliance.roster">): ReactNode {
  const [t, now] = [useTranslations("office.roster"), useNow(MINUTE)];
  if (!jarl || !heir) return null;
  const away = now !== null && now - jarl.seenAt >= DAY;
  const words = { heir: heir.name, days: ABSENCE / DAY, countdown: () => <Countdown until={absentFrom(jarl)} /> };
  return (
    <Notice tone={away ? "clay" : "neutral"} icon="trophy" className="wrap-anywhere">
      {t.rich(jarl.absent ? "successionDue" : away ? "jarlAway" : "succession", words)}
    </Notice>
  );
}

export function RosterDesk(): ReactNode {
  const [t, ranks] = [useTranslations("office"), useTranslations("alliance.ranks")];
  const { members } = useMembership().alliance;
  const [search, setSearch] = useState("");
  const places = GRANTED_ROLES.map((rank) => {
    const count = members.filter(({ role }) => role === rank).length;
    return (
      <Badge key={rank} tone={count < RANK_CAPS[rank] ? "neutral" : "clay"}>
        {t("roster.places", { rank: ranks(rank), count, max: RANK_CAPS[rank] })}
      </Badge>
    );
  });
  return (
    <Loaded query={useGameQuery("alliance.roster")}>
      {(roster) => (
        <>
          <Succession {...roster} />
          <Panel
            title={t("roster.title")}
            icon="shirt"
            action={<span className="flex flex-wrap gap-1.5">{places}</span>}
            flush
          >
            <SearchBox label={t("roster.search")} value={search} onChange={setSearch} />
            <RosterTable members={roster.members} search={search} />
          </Panel>
        </>
      )}
    </Loaded>
  );
}
