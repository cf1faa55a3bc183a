"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { toast } from "@/components/ui/toast";
import { ALLIANCE_DESCRIPTION } from "@/lib/alliances/rules/balance";
import { useMembership } from "../membership";
import { WayOut } from "../way-out";

const DOORS = ["open", "closed"] as const;

export function SettingsDesk(): ReactNode {
  const t = useTranslations("office.settings");
  const { alliance } = useMembership();
  // Only what this officer has touched is sent, so two of them at once don't undo each other.
  const [draft, setDraft] = useState<{ description?: string; recruiting?: boolean }>({});
  const { mutate: edit, error, isPending } = useCommand("alliance.edit");
  const door = (draft.recruiting ?? alliance.recruiting) ? "open" : "closed";

  function saved(): void {
    setDraft((latest) => (latest === draft ? {} : latest));
    toast(t("saved"));
  }

  return (
    <>
      <Panel title={t("title")} icon="sliders">
        <Form
          onSubmit={() => edit(draft, { onSuccess: saved })}
          failure={error}
          className="flex flex-col items-start gap-4"
        >
          <TextAreaField
            label={t("description")}
            hint={t("descriptionHint")}
            rows={5}
            limit={ALLIANCE_DESCRIPTION.max}
            className="w-full"
            value={draft.description ?? alliance.description}
            onChange={(event) => setDraft({ ...draft, description: event.target.value })}
            error={errorAt(error, "description")}
          />
          <div>
            <Segmented
              label={t("door")}
              value={door}
              options={DOORS.map((value) => ({ value, label: t(`doors.${value}`) }))}
              onChange={(value) => setDraft({ ...draft, recruiting: value === "open" })}
            />
            <p className="mt-1 text-sm text-muted">{t(`doorHints.${door}`)}</p>
          </div>
          <ErrorNotice>{errorAt(error)}</ErrorNotice>
          <Button type="submit" icon="check" busy={isPending}>
            {t("save")}
          </Button>
        </Form>
      </Panel>
      <WayOut alliance={alliance} />
    </>
  );
}
