"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { toastError } from "@/components/ui/toast";
import type { CommandInput, View } from "@/lib/game/types";
import { Quote } from "./quote";

type Case = View<"alliance.reports">["cases"][number];

function CaseFile({ message, before, reasons }: Case): ReactNode {
  const t = useTranslations("talk");
  const judge = useCommand("alliance.judgeReport");
  const rule = (verdict: CommandInput<"alliance.judgeReport">["verdict"]): void =>
    judge.mutate({ messageId: message.id, verdict }, { onError: toastError });
  return (
    <li className="flex flex-col gap-2 border-t-2 border-dotted p-3 sm:p-4">
      <p className="flex flex-wrap gap-2">
        {reasons.map(({ reason, count }) => (
          <Badge key={reason} tone="danger" icon="whistle">
            {t(`report.reasons.${reason}`)} × {count}
          </Badge>
        ))}
      </p>
      {before.length > 0 && (
        <details className="text-muted">
          <summary className="py-1 text-sm font-bold">{t("desk.before", { count: before.length })}</summary>
          {before.map((line) => (
            <Quote key={line.id} line={line} className="mt-1 bg-sunken" />
          ))}
        </details>
      )}
      <Quote line={message} className="border-danger bg-danger-soft" />
      <div className="mt-1 flex flex-wrap justify-end gap-3">
        <Button variant="secondary" size="sm" icon="check" busy={judge.isPending} onClick={() => rule("dismissed")}>
          {t("desk.dismiss")}
        </Button>
        <Confirm
          trigger={
            <Button variant="danger" size="sm" icon="close" busy={judge.isPending}>
              {t("desk.takeDown")}
            </Button>
          }
          title={t("desk.takeDownTitle")}
          description={t("desk.takeDownText", { club: message.author })}
          confirmLabel={t("desk.takeDown")}
          danger
          onConfirm={() => rule("takenDown")}
        />
      </div>
    </li>
  );
}

export function ReportDesk(): ReactNode {
  const t = useTranslations("talk.desk");
  return (
    <Panel title={t("title")} icon="whistle" flush>
      <Loaded query={useGameQuery("alliance.reports")}>
        {({ cases }) =>
          cases.length === 0 ? (
            <EmptyState icon="whistle" title={t("empty.title")}>
              {t("empty.text")}
            </EmptyState>
          ) : (
            <>
              <p className="p-3 text-sm text-muted sm:px-4">{t("lead")}</p>
              <ul aria-label={t("title")}>
                {cases.map((open) => (
                  <CaseFile key={open.message.id} {...open} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
