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

export function CallUpScreen(): ReactNode {
  const t = useTranslations("career.callUp");
  const { data: next } = useGameQuery("career.next");
  const { data: squad } = useGameQuery("squad.players");
  const { data: lineup } = useGameQuery("squad.tactics");
  if (!next || !squad || !lineup) return null;
  const { fixture } = next;
  const closedBy = fixture ? "match" : "seasonOver";
  return (
    <>
      <PageHeader
        art={fixture && <Crest clubId={fixture.opponent.id} kit={fixture.opponent.kit} scale={2} />}
        eyebrow={fixture && <FixtureLine fixture={fixture} />}
        title={t("title")}
        lead={t("lead", CALL_UP_SIZE)}
      />
      {fixture && !fixture.matchId ? (
        <CallUpForm key={fixture.id} fixture={fixture} squad={squad} lineup={lineup} />
      ) : (
        <EmptyState icon="whistle" title={t(`closed.${closedBy}.title`)} action={<ContinueButton />}>
          {t(`closed.${closedBy}.text`)}
        </EmptyState>
      )}
    </>
  );
}
