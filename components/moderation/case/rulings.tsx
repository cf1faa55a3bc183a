import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { RulingNote } from "@/components/fair-play/ruling-note";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import type { File, FileProps } from "./file";
import { WhyField } from "./why-field";

function Undo({ rulingId }: { rulingId: string }): ReactNode {
  const t = useTranslations("moderation.rulings");
  const [reason, setReason] = useState("");
  const { mutate, error, isPending } = useCommand("moderation.undo");
  const trigger = (
    <Button variant="secondary" size="sm" icon="back" className="self-start">
      {t("undo")}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={t("undoTitle")} description={t("undoLead")}>
      <Form onSubmit={() => mutate({ rulingId, reason })} failure={error}>
        <WhyField value={reason} onChange={setReason} error={error?.message} />
        <Button type="submit" busy={isPending} className="self-end">
          {t("undo")}
        </Button>
      </Form>
    </Dialog>
  );
}

export function DeskRuling({ ruling, children }: { ruling: File["rulings"][number]; children?: ReactNode }): ReactNode {
  const t = useTranslations("moderation.rulings");
  const byline = (
    <>
      {ruling.subjectName && (
        <>
          <bdi className="font-extrabold text-ink">{ruling.subjectName}</bdi> ·{" "}
        </>
      )}
      {t("by", { name: ruling.moderatorName })} ·{" "}
    </>
  );
  return (
    <RulingNote ruling={ruling} byline={byline}>
      {children}
    </RulingNote>
  );
}

export function Rulings({ file }: FileProps): ReactNode {
  const t = useTranslations("moderation.rulings");
  return (
    <Panel title={t("title")} icon="seal" flush>
      <ul aria-label={t("title")} className="divide-y-2 divide-dotted">
        {file.rulings.map((ruling) => (
          <li key={ruling.id} className="p-3 sm:p-4">
            <DeskRuling ruling={ruling}>{ruling.undoneAt === null && <Undo rulingId={ruling.id} />}</DeskRuling>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
