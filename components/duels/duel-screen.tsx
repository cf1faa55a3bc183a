"use client";

import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Report } from "@/components/match/report/report";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { SIDES } from "@/lib/match/rules/pitch";
import { stripsFor } from "@/lib/match/rules/strips";
import { LiveDuel } from "./live-duel";
import { Poster } from "./poster";
import { Spoils } from "./spoils";
import type { DuelState, Result } from "./views";

function Afterwards({ duel: { teams, kind, hasStakes }, result }: { duel: DuelState; result: Result }): ReactNode {
  const t = useTranslations("duel");
  return (
    <>
      <p className="mb-2 text-sm text-muted">
        {SIDES.map((side) =>
          t("spoils.coached", { club: teams[side].name, coached: String(result.coached[side]) }),
        ).join(" ")}{" "}
        {!hasStakes && kind !== "friendly" && t("poster.household")}
      </p>
      <ButtonLink href="/world/duels" variant="secondary" icon="back">
        {t("list.all")}
      </ButtonLink>
    </>
  );
}

function LoadedDuel({ duel }: { duel: DuelState }): ReactNode {
  const { id, kind, hasReplays, programme, teams, played, passage, result } = duel;
  const match = { ...programme, id, matchday: null, playOff: false, duel: { kind, hasReplays } };
  const strips = useMemo(() => stripsFor(teams.home.kit, teams.away.kit), [teams]);
  const feed = useMemo(() => played && passage && { ...played, ...passage }, [played, passage]);
  if (result && played) {
    return (
      <Report
        match={match}
        strips={strips}
        events={played.events}
        summary={played.standing.summary}
        next={<Afterwards duel={duel} result={result} />}
      >
        {duel.hasStakes && !duel.isSpectator && <Spoils duel={duel} result={result} />}
      </Report>
    );
  }
  return feed && duel.seat ? (
    <LiveDuel duel={duel} feed={feed} match={match} strips={strips} />
  ) : (
    <Poster duel={duel} strips={strips} />
  );
}

/** A duel: its poster, the match itself for whoever comes to it, and then its report. */
export function DuelScreen({ duelId }: { duelId: string }): ReactNode {
  const query = useGameQuery("duel.state", { duelId });
  return <Loaded query={query}>{(duel) => <LoadedDuel key={duelId} duel={duel} />}</Loaded>;
}
