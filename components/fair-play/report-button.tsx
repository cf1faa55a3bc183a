"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { ReasonField } from "@/components/talk/reason-field";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { toast } from "@/components/ui/toast";
import type { ReportReason } from "@/lib/fair-play/rules/reports";
import type { CommandInput } from "@/lib/game/types";

type About = CommandInput<"moderation.report">["about"];

interface ReportProps {
  /** What can be reported here. The first is chosen to begin with. */
  choices: readonly [About, ...About[]];
  id: string;
  name: string;
}

function ReportForm({ choices, id, onDone }: ReportProps & { onDone: () => void }): ReactNode {
  const t = useTranslations("fairPlay.report");
  const [[about, setAbout], [reason, setReason]] = [useState(choices[0]), useState<ReportReason>("abuse")];
  const { mutate, error, isPending } = useCommand("moderation.report", { refreshes: [], repeatable: true });

  function onSuccess(): void {
    toast(t("done"));
    onDone();
  }

  return (
    <Form onSubmit={() => mutate({ about, id, reason }, { onSuccess })}>
      {choices.length > 1 && (
        <Segmented
          label={t("what")}
          value={about}
          onChange={setAbout}
          options={choices.map((value) => ({ value, label: t(`about.${value}`) }))}
        />
      )}
      <ReasonField value={reason} onChange={setReason} />
      <ErrorNotice>{error?.message}</ErrorNotice>
      <Button type="submit" variant="danger" icon="whistle" busy={isPending} className="self-end">
        {t("send")}
      </Button>
    </Form>
  );
}

/** Sends a club's names or its players', or an alliance's name or description, to the moderators. */
export function ReportButton(props: ReportProps): ReactNode {
  const t = useTranslations("fairPlay.report");
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button variant="ghost" size="sm" icon="whistle">
      {t(props.choices[0] === "allianceName" ? "alliance" : "club")}
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
      title={t("title", { name: props.name })}
      description={t("lead")}
    >
      <ReportForm {...props} onDone={() => setOpen(false)} />
    </Dialog>
  );
}
