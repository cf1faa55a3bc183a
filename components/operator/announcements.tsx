"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { errorAt } from "@/components/ui/error-at";
import { SelectField, TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { ANNOUNCEMENT } from "@/lib/operators/rules/limits";
import { useAnnouncements } from "./use-announcements";

const SPANS_IN_HOURS = [1, 6, 24, 72, 168, 720];
const OPTIONS = { refreshes: ["announcement"] };

function Composer(): ReactNode {
  const t = useTranslations("operator.announcements");
  const [[text, setText], [hours, setHours]] = [useState(""), useState(24)];
  const { mutate, error, isPending } = useCommand("operator.announce", OPTIONS);
  return (
    <Form onSubmit={() => mutate({ text, hours }, { onSuccess: () => setText("") })} failure={error}>
      <TextAreaField
        label={t("text")}
        limit={ANNOUNCEMENT.max}
        value={text}
        onChange={(event) => setText(event.target.value)}
        error={errorAt(error, "text")}
      />
      <SelectField label={t("lasts")} value={hours} onChange={(event) => setHours(Number(event.target.value))}>
        {SPANS_IN_HOURS.map((span) => (
          <option key={span} value={span}>
            {span < 24 ? t("hours", { hours: span }) : t("days", { days: span / 24 })}
          </option>
        ))}
      </SelectField>
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" icon="megaphone" busy={isPending} className="self-start">
        {t("post")}
      </Button>
    </Form>
  );
}

export function Announcements(): ReactNode {
  const t = useTranslations("operator.announcements");
  const announcements = useAnnouncements();
  const takeDown = useCommand("operator.takeDown", OPTIONS);
  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <Panel title={t("write")} icon="megaphone">
        <Composer />
      </Panel>
      <Panel title={t("up")} icon="whistle" flush>
        {announcements.length === 0 && (
          <EmptyState icon="megaphone" title={t("none")}>
            {t("noneNext")}
          </EmptyState>
        )}
        <ul className="divide-y-2 divide-dashed">
          {announcements.map(({ id, text, endsAt }) => (
            <li key={id} className="flex flex-wrap items-center justify-between gap-2 p-3 sm:p-4">
              <p dir="auto" className="basis-full font-bold wrap-anywhere whitespace-pre-line">
                {text}
              </p>
              <p className="text-sm text-muted">
                {t("until")} <LocalTime at={endsAt} />
              </p>
              <Button
                variant="secondary"
                size="sm"
                onClick={() => takeDown.mutate({ announcementId: id }, { onError: toastError })}
              >
                {t("takeDown")}
              </Button>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
