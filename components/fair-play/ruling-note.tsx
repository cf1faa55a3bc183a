import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import type { View } from "@/lib/game/types";
import { RefereeCard } from "./referee-card";

export type Ruling = View<"moderation.standing">["rulings"][number];

export function Said({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className="border-l-4 bg-sunken px-3 py-1.5">
      <p className="eyebrow text-muted">{label}</p>
      <p dir="auto" className="overflow-hidden wrap-anywhere whitespace-pre-wrap">
        {children}
      </p>
    </div>
  );
}

/** What was ruled, why, until when, and what became of it. `children` go underneath. */
export function RulingNote({
  ruling,
  byline,
  children,
}: {
  ruling: Ruling;
  byline?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const [t, now] = [useTranslations("fairPlay"), useNow()];
  const { outcome, at, until, undoneAt, amount, owed, renamed, takenDown, appeal, verdict, answer } = ruling;
  const isServed = until !== null && now !== null && until <= now;
  return (
    <div className="flex gap-3">
      <RefereeCard outcome={outcome} isOver={undoneAt !== null || isServed} />
      <div className="flex min-w-0 grow flex-col gap-2">
        <div>
          <p className="flex flex-wrap items-center gap-x-2 font-extrabold">
            {t(`outcomes.${outcome}.done`)}
            {undoneAt !== null && <Badge tone="pine">{t("ruling.undone")}</Badge>}
            {undoneAt === null && isServed && <Badge>{t("ruling.served")}</Badge>}
            {appeal !== null && <Badge tone={verdict ? "neutral" : "sea"}>{t(`ruling.${verdict ?? "waiting"}`)}</Badge>}
          </p>
          <p className="text-sm text-muted wrap-anywhere">
            {byline}
            <LocalTime at={at} />
            {until !== null && <> · {t.rich("ruling.until", { time: () => <LocalTime at={until} /> })}</>}
            {outcome === "ban" && <> · {t("ruling.noEnd")}</>}
          </p>
        </div>
        {amount !== undefined && <p className="text-sm">{t("ruling.amount", { amount, owed })}</p>}
        {renamed && <Said label={t("ruling.before", { field: t(`fields.${renamed.field}`) })}>{renamed.before}</Said>}
        {renamed?.after && <Said label={t("ruling.after")}>{renamed.after}</Said>}
        {takenDown && <Said label={t("ruling.message")}>{takenDown.text}</Said>}
        <Said label={t("ruling.reason")}>{ruling.reason}</Said>
        {appeal !== null && <Said label={t("ruling.appeal")}>{appeal}</Said>}
        {answer !== null && <Said label={t("ruling.answer")}>{answer}</Said>}
        {children}
      </div>
    </div>
  );
}
