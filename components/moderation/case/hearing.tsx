import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { useClaim } from "./claim";
import type { FileProps } from "./file";
import { DeskRuling } from "./rulings";
import { WhyField } from "./why-field";

const VERDICTS = ["refused", "granted"] as const;

export function Hearing({ file }: FileProps): ReactNode {
  const [t, claim] = [useTranslations("moderation.hearing"), useClaim(file)];
  const [[verdict, setVerdict], [reason, setReason]] = [useState<(typeof VERDICTS)[number]>("refused"), useState("")];
  const { mutate, error, isPending } = useCommand("moderation.hearAppeal");
  const { appealed } = file;
  if (!appealed) return null;
  return (
    <Panel title={t("title")} icon="scales">
      <DeskRuling ruling={appealed} />
      {file.closedAt === null && (
        <Form
          onSubmit={() => mutate({ rulingId: appealed.id, verdict, reason })}
          failure={error}
          className="mt-4 flex flex-col gap-4 border-t-2 border-dashed pt-4"
        >
          <Segmented
            label={t("verdict")}
            value={verdict}
            onChange={setVerdict}
            options={VERDICTS.map((value) => ({ value, label: t(value) }))}
          />
          <WhyField value={reason} onChange={setReason} error={error?.message} />
          <Button
            type="submit"
            icon="seal"
            busy={isPending}
            reason={claim && !claim.isOwn && t("taken", { name: claim.name })}
          >
            {t("send")}
          </Button>
        </Form>
      )}
    </Panel>
  );
}
