"use client";

import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ReportButton } from "@/components/fair-play/report-button";
import { Report } from "@/components/match/report/report";
import { ButtonLink } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { stripsFor } from "@/lib/match/rules/strips";
import { LiveDuel } from "./live-duel";
import { Poster } from "./poster";
import { Spoils } from "./spoils";
import type { DuelState, Result } from "./views";

function Afterwards({
  duel: { teams, side, kind, hasStakes, isSpectator, programme },
  result,
}: {
  duel: DuelState;
  result: Result;
}): ReactNode {
  const t = useTranslations("duel");
  const { home, away } = result.coached;
  const who = home && away ? "both" : home ? "home" : away ? "away" : "nobody";
  const rival = teams[side === "home" ? "away" : "home"];
  return (
    <>
      <p className="mb-2 text-sm text-muted">
        {t("spoils.coached", { who, home: teams.home.name, away: teams.away.name })}{" "}
        {!hasStakes && kind !== "friendly" && t("poster.household")}
      </p>
      <div className="flex flex-wrap gap-3">
        <ButtonLink href="/world/duels" variant="secondary" icon="back">
          {t("list.all")}
        </ButtonLink>
        {!isSpectator && programme.ghostBoard.length === 0 && (
          <ButtonLink href="/club/ghost-board" variant="secondary" icon="book">
            {t("spoils.writeBoard")}
          </ButtonLink>
        )}
        {!rival.isComputer && <ReportButton choices={["players", "club"]} id={rival.id} name={rival.name} />}
      </div>
    </>
  );
}

function LoadedDuel({ duel }: { duel: DuelState }): ReactNode {
  const { id, kind, hasReplays, programme, teams, played, passage, report, result } = duel;
  const match = { ...programme, id, matchday: null, playOff: false, duel: { kind, hasReplays } };
  const strips = useMemo(() => stripsFor(teams.home.kit, teams.away.kit), [teams]);
  const feed = useMemo(() => played && passage && { ...played, ...passage }, [played, passage]);
  if (result && report) {
    return (
      <Report match={match} strips={strips} {...report} next={<Afterwards duel={duel} result={result} />}>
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
