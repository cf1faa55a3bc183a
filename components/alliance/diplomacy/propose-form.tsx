import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { PROPOSAL_NOTE, TREATY_CAPS } from "@/lib/alliances/rules/balance";
import type { ProposalKind } from "@/lib/alliances/rules/diplomacy";
import type { Relation } from "../views";

export function ProposeForm({ relation, onDone }: { relation: Relation; onDone?: () => void }): ReactNode {
  const t = useTranslations("diplomacy");
  const { alliance, openToAgree, stance } = relation;
  const [chosen, setChosen] = useState<ProposalKind>();
  const [note, setNote] = useState("");
  const { mutateAsync: propose, error, isPending } = useCommand("alliance.propose");
  const relations = useGameQuery("alliance.diplomacy").data?.relations ?? [];
  // Unless another is chosen: a renewal, or else the mildest.
  const kind = openToAgree.find((open) => open === (chosen ?? stance)) ?? openToAgree.at(-1);
  if (!kind) return null;
  // All that firm allies could propose is less than they have, so the form keeps out of the way.
  if (stance === "ally" && !relation.notice && !chosen) {
    return (
      <Button variant="secondary" size="sm" icon="shield" className="self-start" onClick={() => setChosen(kind)}>
        {t("propose.stepDown")}
      </Button>
    );
  }
  const held = relations.filter((other) => other.stance === kind && other.alliance.id !== alliance.id).length;
  const atLimit = kind !== "peace" && held >= TREATY_CAPS[kind] && t("propose.atLimit", { kind, max: held });
  const submit = (): void => void propose({ allianceId: alliance.id, kind, note }).then(onDone, () => undefined);
  return (
    <Form onSubmit={submit} failure={error} className="flex flex-col gap-3">
      <div>
        <Segmented
          label={t("propose.kind")}
          value={kind}
          onChange={setChosen}
          options={openToAgree.map((value) => ({
            value,
            label: t(`propose.kinds.${value === stance ? "renew" : value}`),
          }))}
        />
        <p className="mt-1 text-sm text-muted">{t(`proposal.means.${kind}`)}</p>
      </div>
      <TextAreaField
        label={t("propose.note")}
        hint={t("propose.noteHint")}
        rows={2}
        autoFocus={stance === "ally" && !relation.notice}
        limit={PROPOSAL_NOTE.max}
        value={note}
        onChange={(event) => setNote(event.target.value)}
        error={errorAt(error, "note")}
      />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" icon="mail" busy={isPending} reason={atLimit}>
        {t("propose.submit")}
      </Button>
    </Form>
  );
}
