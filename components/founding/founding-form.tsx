"use client";

import { useTranslations } from "next-intl";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Tabs } from "@/components/ui/tabs";
import { KitPicker } from "./kit-picker";
import { KitPreview } from "./kit-preview";
import { ClubStep, ManagerStep, SummaryStep, type Draft } from "./steps";

const STEPS = ["manager", "club", "kit", "summary"] as const;
type Step = (typeof STEPS)[number];

const STEP_OF_FIELD: Partial<Record<string, Step>> = { managerName: "manager", clubName: "club", town: "club" };

/** Unless a link was leading somewhere else, a new coach goes straight in to meet the president. */
export function FoundingForm({ defaults, next = "/club/scene" }: { defaults: Draft; next?: string }): ReactNode {
  const t = useTranslations("club.found");
  const [draft, setDraft] = useState(defaults);
  const [step, setStep] = useState<Step>("manager");
  const tabs = useRef<HTMLDivElement>(null);
  const found = useCommand("club.found", { refreshes: [] });
  const [previous, following] = [STEPS[STEPS.indexOf(step) - 1], STEPS[STEPS.indexOf(step) + 1]];

  function edit(change: Partial<Draft>): void {
    setDraft({ ...draft, ...change });
    if (found.error) found.reset();
  }

  /** The focus follows to the new tab, so that a second Enter can't found the club by accident. */
  function turnTo(chosen: Step): void {
    flushSync(() => setStep(chosen));
    tabs.current?.querySelector<HTMLElement>("[role=tab][aria-selected=true]")?.focus();
  }

  function submit(): void {
    if (following) return turnTo(following);
    const { managerName, managerFace, clubName, town, kit } = draft;
    found.mutate(
      { managerName, managerFace, clubName, town, kit },
      {
        onSuccess: () => location.replace(next),
        onError: ({ code, field = "" }) => {
          if (code === "club.alreadyFounded") location.replace(next);
          else setStep(STEP_OF_FIELD[field] ?? step);
        },
      },
    );
  }

  const fields: Record<Step, ReactNode> = {
    manager: <ManagerStep draft={draft} edit={edit} error={found.error} />,
    club: <ClubStep draft={draft} edit={edit} error={found.error} />,
    kit: <KitPicker kit={draft.kit} onChange={(kit) => edit({ kit })} />,
    summary: <SummaryStep draft={draft} />,
  };
  const page = (value: Step): ReactNode => (
    <Panel title={t(`steps.${value}.title`)}>
      <Form onSubmit={submit} failure={found.error}>
        <p className="text-muted">{t(`steps.${value}.lead`)}</p>
        {fields[value]}
        <ErrorNotice>{errorAt(found.error)}</ErrorNotice>
        <div className="sticky bottom-0 -m-3 mt-1 flex flex-row-reverse justify-between gap-3 rounded-b-sm border-t-2 bg-card p-3 sm:-mx-4 sm:-mb-4 sm:px-4">
          <Button type="submit" icon={following ? "next" : "flag"} busy={found.isPending || found.isSuccess}>
            {t(following ? "next" : "submit")}
          </Button>
          {previous && (
            <Button variant="ghost" icon="back" onClick={() => turnTo(previous)}>
              {t("back")}
            </Button>
          )}
        </div>
      </Form>
    </Panel>
  );

  return (
    <div ref={tabs} className="grid grid-cols-1 items-start gap-x-10 gap-y-5 md:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="top-1 z-10 [@media(height>600px)]:sticky md:top-6 md:order-last md:mt-14">
        <KitPreview draft={draft} />
      </div>
      <Tabs
        label={t("title")}
        value={step}
        onChange={setStep}
        tabs={STEPS.map((value) => ({ value, label: t(`steps.${value}.tab`), content: page(value) }))}
      />
    </div>
  );
}
