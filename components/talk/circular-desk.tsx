"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { EmptyState } from "@/components/ui/empty-state";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import { CIRCULAR_HOURS, CIRCULAR_TEXT, MAX_ACTIVE_CIRCULARS } from "@/lib/alliances/rules/talk";
import type { View } from "@/lib/game/types";
import { CircularNote } from "./circular-note";

const SPANS = [CIRCULAR_HOURS.min, 6, CIRCULAR_HOURS.usual, 72, CIRCULAR_HOURS.max];
const REFRESHES = { refreshes: ["alliance.circulars", "alliance.circularDesk"] };

function CircularForm({ full }: { full: boolean }): ReactNode {
  const t = useTranslations("talk");
  const [text, setText] = useState("");
  const [hours, setHours] = useState<number>(CIRCULAR_HOURS.usual);
  const { mutate, error, isPending } = useCommand("alliance.sendCircular", REFRESHES);
  const label = (span: number): string => (span < 24 ? `${span} h` : `${span / 24} d`);
  return (
    <Form onSubmit={() => mutate({ text, hours }, { onSuccess: () => setText("") })} failure={error}>
      <TextAreaField
        label={t("circulars.text")}
        hint={t("circulars.hint")}
        limit={CIRCULAR_TEXT.max}
        value={text}
        error={errorAt(error, "text")}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="flex flex-wrap items-end justify-between gap-4">
        <Segmented
          label={t("circulars.span")}
          value={hours}
          options={SPANS.map((value) => ({ value, label: label(value) }))}
          onChange={setHours}
        />
        <Button
          type="submit"
          icon="megaphone"
          busy={isPending}
          reason={full && t("errors.tooManyCirculars", { max: MAX_ACTIVE_CIRCULARS })}
        >
          {t("circulars.send")}
        </Button>
      </div>
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
    </Form>
  );
}

function Active({ circular }: { circular: View<"alliance.circularDesk">["active"][number] }): ReactNode {
  const t = useTranslations("talk.circulars");
  const total = useMembership().alliance.members.length;
  const end = useCommand("alliance.endCircular", REFRESHES);
  return (
    <CircularNote circular={circular}>
      <div className="flex items-center gap-3 text-sm">
        {t("readers", { count: circular.readers, total })}
        {circular.mayEnd && (
          <Confirm
            trigger={
              <Button variant="secondary" size="sm" busy={end.isPending}>
                {t("end")}
              </Button>
            }
            title={t("endTitle")}
            description={t("endText")}
            confirmLabel={t("end")}
            onConfirm={() => end.mutate({ circularId: circular.id }, { onError: toastError })}
          />
        )}
      </div>
    </CircularNote>
  );
}

export function CircularDesk(): ReactNode {
  const t = useTranslations("talk.circulars");
  const [desk, now] = [useGameQuery("alliance.circularDesk"), useNow()];
  // Nothing announces that a circular has run out.
  const overdueAt = now !== null && desk.data?.active.some(({ endsAt }) => endsAt <= now) ? now : null;
  const { refetch } = desk;
  useEffect(() => void (overdueAt !== null && refetch({ cancelRefetch: false })), [overdueAt, refetch]);
  return (
    <Loaded query={desk}>
      {({ active, past }) => (
        <>
          <Panel title={t("write")} icon="megaphone">
            <CircularForm full={active.length >= MAX_ACTIVE_CIRCULARS} />
          </Panel>
          <Panel title={t("active")} action={t("slots", { count: active.length, max: MAX_ACTIVE_CIRCULARS })}>
            {active.length === 0 && (
              <EmptyState icon="megaphone" title={t("empty.title")}>
                {t("empty.text")}
              </EmptyState>
            )}
            <ul aria-label={t("active")} className="mt-1 flex flex-col gap-5">
              {active.map((circular) => (
                <Active key={circular.id} circular={circular} />
              ))}
            </ul>
          </Panel>
          {past.length > 0 && (
            <Panel title={t("past")}>
              <ul aria-label={t("past")} className="flex flex-col gap-3">
                {past.map((circular) => (
                  <CircularNote key={circular.id} circular={circular} over />
                ))}
              </ul>
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
