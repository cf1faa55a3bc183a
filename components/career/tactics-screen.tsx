"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { TacticsWorkspace } from "@/components/squad/tactics-workspace";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { asHeIsToday } from "@/lib/squad/rules/body";
import { namedIn, selectable } from "@/lib/career/rules/selectable";
import { restrictLineup, toggleBench } from "@/lib/squad/rules/lineup-operations";
import { fullName } from "@/lib/squad/rules/names";
import { unavailability } from "@/lib/squad/rules/selection";
import { ContinueButton } from "./continue-button";
import { FixtureLine } from "./fixture-line";
import { useSavedLineup } from "./use-saved-lineup";

export function TacticsScreen(): ReactNode {
  const t = useTranslations();
  const { data: next } = useGameQuery("career.next");
  const { data: squad } = useGameQuery("squad.players");
  const { lineup: saved, status, change } = useSavedLineup();
  if (!next || !squad || !saved) return null;
  const { step, fixture } = next;
  const kind = fixture?.kind ?? "friendly";
  const available = selectable(squad.players, kind, fixture && !fixture.matchId ? fixture.callUp : []);
  // Someone may have been hurt or banned since it was saved.
  const lineup = namedIn(saved).every((id) => available.some((player) => player.id === id))
    ? saved
    : restrictLineup(saved, available);
  const missing = squad.players.filter((player) => !available.includes(player));

  const actionsFor = ({ id }: { id: string }): ReactNode => (
    <span className="flex shrink-0 gap-2 max-sm:flex-col">
      <PlayerSheet
        playerId={id}
        trigger={
          <Button variant="secondary" size="sm">
            {t("squad.board.openSheet")}
          </Button>
        }
      />
      {toggleBench(lineup, id) !== lineup && (
        <Button variant="secondary" size="sm" onClick={() => change(toggleBench(lineup, id))}>
          {t(lineup.bench.includes(id) ? "squad.board.toStand" : "squad.board.toBench")}
        </Button>
      )}
    </span>
  );

  return (
    <>
      <PageHeader
        eyebrow={next.fixture && <FixtureLine fixture={next.fixture} />}
        title={
          <span className="flex items-center gap-3">
            {t("career.tactics.title")}
            <span role="status" className="flex">
              {status && <Badge tone={status === "saved" ? "pine" : "neutral"}>{t(`career.tactics.${status}`)}</Badge>}
            </span>
          </span>
        }
        lead={t(`career.tactics.lead.${step === "kickOff" || step === "match" ? step : "before"}`)}
        actions={
          <ContinueButton size="lg">{step === "kickOff" ? t("career.tactics.kickOff") : undefined}</ContinueButton>
        }
      />
      <TacticsWorkspace
        players={available.map((player) => ({ ...asHeIsToday(player), name: player.lastName }))}
        familiarity={squad.familiarity}
        kit={squad.kit}
        lineup={lineup}
        onChange={change}
        actionsFor={actionsFor}
      />
      {missing.length > 0 && (
        <p className="mt-5 border-t pt-3 text-sm text-muted">
          <span className="eyebrow mr-2 text-clay">{t("career.tactics.unavailable")}</span>{" "}
          {missing
            .map((player) => {
              const reason = unavailability(player, kind);
              const why = reason ? t(`career.callUp.unavailable.${reason}`) : t("career.tactics.notCalledUp");
              return `${fullName(player)} (${why.toLowerCase()})`;
            })
            .join(", ")}
        </p>
      )}
    </>
  );
}
