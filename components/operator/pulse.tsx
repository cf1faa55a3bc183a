"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { toast, toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { SECOND } from "@/lib/platform/rules/time";
import { CountedAt } from "./counted-at";
import { Scoreboard } from "./scoreboard";

const READ_EVERY = 5 * SECOND;
const ALARMING_DELAY = 10 * SECOND;
const COUNTS = ["accounts", "clubsOnline", "connections", "tables", "matches"] as const;

function FailedJobs({ jobs }: { jobs: View<"operator.pulse">["failedJobs"] }): ReactNode {
  const t = useTranslations("operator.pulse");
  const retry = useCommand("operator.retryJob", { refreshes: ["operator.pulse"] });
  const told = { onSuccess: () => toast(t("retried")), onError: toastError };
  if (jobs.length === 0) return <p className="mt-3 text-sm text-muted">{t("noneFailed")}</p>;
  return (
    <ul className="mt-1 divide-y-2 divide-dashed">
      {jobs.map(({ id, name, subjects, dueAt, error }) => (
        <li key={id} className="flex items-start gap-3 pt-3 not-last:pb-3">
          <div className="min-w-0 grow text-sm wrap-anywhere">
            <p className="text-base font-extrabold">{name}</p>
            <p className="text-muted">
              {t("due")} <LocalTime at={dueAt} /> · {subjects.join(", ")}
            </p>
            <p className="line-clamp-6 font-mono text-danger">{error}</p>
          </div>
          <Button
            variant="secondary"
            size="sm"
            aria-label={t("retryOne", { name })}
            onClick={() => retry.mutate({ jobId: id }, told)}
          >
            {t("retry")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Pulse(): ReactNode {
  const [t, format] = [useTranslations("operator.pulse"), useFormatter()];
  return (
    <Loaded query={useGameQuery("operator.pulse", {}, { everyMs: READ_EVERY })}>
      {({ queue, failedJobs, ...counts }) => (
        <div className="grid items-start gap-5 lg:grid-cols-2">
          <Panel title={t("title")} icon="ball">
            <Scoreboard figures={COUNTS.map((key) => ({ label: t(key), value: format.number(counts[key]) }))} />
            <p className="mt-3 text-sm text-muted">
              {t("note", { seconds: READ_EVERY / SECOND })}
              <CountedAt at={counts.countedAt} what="pulse" />
            </p>
          </Panel>
          <Panel title={t("queue")} icon="clock">
            <Scoreboard
              figures={[
                {
                  label: t("delay"),
                  value: t("seconds", { seconds: queue.delayMs / SECOND }),
                  isAlarming: queue.delayMs > ALARMING_DELAY,
                },
                { label: t("overdue"), value: format.number(queue.overdue) },
                { label: t("waiting"), value: format.number(queue.waiting) },
                { label: t("failed"), value: format.number(queue.failed), isAlarming: queue.failed > 0 },
              ]}
            />
            <FailedJobs jobs={failedJobs} />
          </Panel>
        </div>
      )}
    </Loaded>
  );
}
