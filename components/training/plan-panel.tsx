import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import type { WeekPlan } from "@/lib/training/rules/plan";
import { READY_PLANS, type ReadyPlan } from "@/lib/training/rules/ready-plans";
import { SessionEditor } from "./session-editor";

/** Every change is saved as it is made, and shown at once. */
export function PlanPanel({ players }: { players: readonly SquadPlayer[] }): ReactNode {
  const t = useTranslations("training");
  const { data } = useGameQuery("training.plan");
  const save = useCommand("training.savePlan", { repeatable: true });
  const [chosen, setChosen] = useState<WeekPlan | null>();
  if (!data) return null;
  const own = save.isPending && chosen !== undefined ? chosen : data.sessions;
  const [tuesday, thursday] = own ?? data.proposal;

  function change(sessions: WeekPlan | null): void {
    setChosen(sessions);
    save.mutate({ sessions });
  }

  const status = save.isPending ? "saving" : own ? "yours" : "assistants";
  return (
    <Panel
      title={t("plan")}
      icon="whistle"
      action={
        <span role="status">
          <Badge tone={status === "yours" ? "pine" : "neutral"}>{t(`status.${status}`)}</Badge>
        </span>
      }
    >
      <div role="group" aria-label={t("ready.label")} className="mb-4 flex flex-wrap items-center gap-2">
        <span aria-hidden className="eyebrow text-clay max-sm:w-full">
          {t("ready.label")}
        </span>
        {(Object.keys(READY_PLANS) as ReadyPlan[]).map((name) => (
          <Button key={name} variant="secondary" size="sm" onClick={() => change(READY_PLANS[name])}>
            {t(`ready.${name}`)}
          </Button>
        ))}
      </div>
      <div className="grid gap-6 sm:grid-cols-2">
        <SessionEditor day="tuesday" session={tuesday} players={players} onChange={(one) => change([one, thursday])} />
        <SessionEditor day="thursday" session={thursday} players={players} onChange={(one) => change([tuesday, one])} />
      </div>
      <ErrorNotice className="mt-3">{save.error?.message}</ErrorNotice>
      <div className="mt-4 flex flex-wrap items-center justify-between gap-2 border-t pt-3 text-sm text-muted">
        {t(own ? "repeats" : "proposal")}
        {own && (
          <Button variant="secondary" size="sm" onClick={() => change(null)}>
            {t("leaveToAssistant")}
          </Button>
        )}
      </div>
    </Panel>
  );
}
