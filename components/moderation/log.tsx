"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { RefereeCard } from "@/components/fair-play/referee-card";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { caseAddress } from "./parts";

function Entry({ entry }: { entry: View<"moderation.log">["entries"][number] }): ReactNode {
  const [t, words] = [useTranslations("moderation.log"), useTranslations("fairPlay")];
  const { step, outcome, subjectName, until, interest, caseId } = entry;
  return (
    <li className="flex gap-3 p-3 sm:px-4">
      <RefereeCard outcome={outcome} isOver={step === "undone" || step === "appealGranted"} />
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-extrabold">
          {t(`steps.${step}`, { outcome: words(`outcomes.${outcome}.done`) })}
          {subjectName && (
            <>
              {" "}
              · <bdi>{subjectName}</bdi>
            </>
          )}
        </p>
        <p className="text-sm text-muted">
          <bdi>{entry.moderatorName}</bdi> · <LocalTime at={entry.at} /> ·{" "}
          {until !== null && <>{words.rich("ruling.until", { time: () => <LocalTime at={until} /> })} · </>}
          <Link href={caseAddress(caseId)} className="link whitespace-nowrap">
            {t("case", { id: caseId })}
          </Link>
        </p>
        <p dir="auto" className="overflow-hidden whitespace-pre-wrap">
          {entry.reason}
        </p>
        {interest && (
          <Notice icon="warning" className="mt-2">
            {t("interest", { interest })}
          </Notice>
        )}
      </div>
    </li>
  );
}

export function Log(): ReactNode {
  const [t, pages] = [useTranslations("moderation.log"), usePages()];
  return (
    <Panel flush>
      <Paged pages={pages} query={useGameQuery("moderation.log", { before: pages.before }, { keepPrevious: true })}>
        {({ entries }) =>
          entries.length === 0 ? (
            <EmptyState icon="book" title={t("empty")}>
              {t("lead")}
            </EmptyState>
          ) : (
            <>
              <p className="border-b p-3 text-sm text-muted sm:px-4">{t("lead")}</p>
              <ul aria-label={t("title")} className="divide-y-2 divide-dotted">
                {entries.map((entry) => (
                  <Entry key={entry.id} entry={entry} />
                ))}
              </ul>
            </>
          )
        }
      </Paged>
    </Panel>
  );
}
