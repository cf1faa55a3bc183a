"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ContinueButton } from "@/components/career/continue-button";
import { useGameQuery } from "@/components/data/use-game-query";
import { PageHeader } from "@/components/ui/page-header";
import { FamiliarityPanel } from "./familiarity-panel";
import { OutlookPanel } from "./outlook-panel";
import { PlanPanel } from "./plan-panel";
import { ReportPanel } from "./report-panel";

export function TrainingScreen(): ReactNode {
  const t = useTranslations("training");
  const { data: squad } = useGameQuery("squad.players");
  const { data: lineup } = useGameQuery("squad.tactics");
  const { data: next } = useGameQuery("career.next");
  if (!squad || !lineup) return null;
  const actions = <ContinueButton size="lg">{next?.step === "training" ? t("hold") : undefined}</ContinueButton>;
  // The plan leads until the week's sessions are held, and their report after.
  const report = <ReportPanel kit={squad.kit} />;
  return (
    <>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} actions={actions} />
      {next?.hasTrained && report}
      <div className="mb-5 grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <PlanPanel players={squad.players} />
        <div className="flex min-w-0 flex-col gap-5">
          <OutlookPanel players={squad.players} />
          <FamiliarityPanel familiarity={squad.familiarity} lineup={lineup} />
        </div>
      </div>
      {!next?.hasTrained && report}
    </>
  );
}
