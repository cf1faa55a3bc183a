"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { CALL_UP_SIZE } from "@/lib/squad/rules/balance";
import { CallUpForm } from "./call-up-form";
import { ContinueButton } from "./continue-button";
import { FixtureLine } from "./fixture-line";
import type { Next } from "./views";

const LISTS_REMEMBERED = 5;

function whyClosed({ fixture, board, step }: Next): "seasonOver" | "caretaker" | "friendly" | "early" | undefined {
  if (!fixture) return "seasonOver";
  if (board.isSacked) return "caretaker";
  if (fixture.kind === "friendly") return "friendly";
  return step === "callUp" || fixture.callUp.length > 0 ? undefined : "early";
}

export function CallUpScreen(): ReactNode {
  const t = useTranslations("career.callUp");
  const { data: next } = useGameQuery("career.next");
  const { data: league } = useGameQuery("career.league");
  const { data: squad } = useGameQuery("squad.players");
  const { data: lineup } = useGameQuery("squad.tactics");
  if (!next || !league || !squad || !lineup) return null;
  const { fixture } = next;
  const closedBy = whyClosed(next);
  const earlier = league.diary.slice(-LISTS_REMEMBERED).map(({ callUp }) => callUp);
  return (
    <>
      <PageHeader
        art={fixture && <Crest clubId={fixture.opponent.id} kit={fixture.opponent.kit} scale={2} />}
        eyebrow={fixture && <FixtureLine fixture={fixture} />}
        title={t("title")}
        lead={t("lead", CALL_UP_SIZE)}
      />
      {closedBy ? (
        <EmptyState icon="whistle" title={t(`closed.${closedBy}.title`)} action={<ContinueButton />}>
          {t(`closed.${closedBy}.text`)}
        </EmptyState>
      ) : (
        fixture && <CallUpForm key={fixture.id} fixture={fixture} squad={squad} lineup={lineup} earlier={earlier} />
      )}
    </>
  );
}
