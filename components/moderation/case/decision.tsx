import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { SelectField, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { isTimed, type Outcome } from "@/lib/moderation/rules/outcomes";
import { eligible, OutcomeChoice, PeopleChoice, renameable } from "./choices";
import { useClaim } from "./claim";
import type { FileProps } from "./file";
import { WhyField } from "./why-field";

const LENGTHS = [1, 6, 24, 72, 168, 720] as const;
const SINGLE: readonly Outcome[] = ["takeBack", "rename", "takeDown"];

function Terms({
  file,
  outcome,
  reason,
  onReason,
}: FileProps & { outcome: Outcome; reason: string; onReason: (text: string) => void }): ReactNode {
  const [t, words, claim] = [useTranslations("moderation.decision"), useTranslations("fairPlay"), useClaim(file)];
  const people = eligible(file, outcome);
  const [accountIds, setAccountIds] = useState(
    people.length === 1 || outcome === "household" ? people.map(({ accountId }) => accountId) : [],
  );
  const [[hours, setHours], [amount, setAmount], [text, setText]] = [useState(24), useState(""), useState("")];
  const [texts, [chosen, setChosen]] = [renameable(file), useState(0)];
  const { field, playerId } = texts[chosen] ?? {};
  const { mutate, error, isPending } = useCommand("moderation.rule");
  const most = people.find(({ accountId }) => accountIds.includes(accountId))?.pushed ?? 0;
  const terms = {
    ...(isTimed(outcome) && { hours }),
    ...(outcome === "takeBack" && amount.trim() !== "" && { amount: Number(amount) }),
    ...(outcome === "rename" && { field, playerId, text }),
  };
  const isBesideField = ["reason", "amount", "text"].includes(error?.field ?? "");
  const missing = people.length > 0 && accountIds.length === 0 && t("chooseFirst");
  return (
    <Form
      onSubmit={() => mutate({ caseId: file.id, outcome, reason, accountIds, ...terms })}
      failure={error}
      className="mt-3 flex flex-col gap-4"
    >
      <p className="text-sm text-muted">{words(`outcomes.${outcome}.effect`)}</p>
      {people.length > 0 && (
        <PeopleChoice people={people} value={accountIds} isSingle={SINGLE.includes(outcome)} onChange={setAccountIds} />
      )}
      {isTimed(outcome) && (
        <SelectField label={t("length")} value={hours} onChange={(event) => setHours(Number(event.target.value))}>
          {LENGTHS.map((length) => (
            <option key={length} value={length}>
              {length < 24 ? t("hours", { count: length }) : t("days", { count: length / 24 })}
            </option>
          ))}
        </SelectField>
      )}
      {outcome === "takeBack" && (
        <TextField
          label={t("amount")}
          hint={t("amountHint", { most })}
          inputMode="numeric"
          placeholder={String(most)}
          value={amount}
          onChange={(event) => setAmount(event.target.value)}
          error={errorAt(error, "amount")}
        />
      )}
      {outcome === "rename" && (
        <>
          <SelectField label={t("field")} value={chosen} onChange={(event) => setChosen(Number(event.target.value))}>
            {texts.map((option, index) => (
              <option key={index} value={index}>
                {words(`fields.${option.field}`)}
                {option.playerId && `: ${option.text}`}
              </option>
            ))}
          </SelectField>
          <TextField
            label={t("text")}
            hint={field === "description" && t("textHint")}
            value={text}
            onChange={(event) => setText(event.target.value)}
            error={errorAt(error, "text")}
          />
        </>
      )}
      <WhyField value={reason} onChange={onReason} error={errorAt(error, "reason")} />
      <ErrorNotice>{!isBesideField && error?.message}</ErrorNotice>
      <Button
        type="submit"
        icon="seal"
        busy={isPending}
        reason={claim && !claim.isOwn ? t("taken", { name: claim.name }) : missing}
      >
        {t("send")}
      </Button>
    </Form>
  );
}

/** Choosing an outcome takes the case, and offers a reason that the moderator can keep or rewrite. */
export function Decision({ file }: FileProps): ReactNode {
  const [t, claim] = [useTranslations("moderation.decision"), useClaim(file)];
  const [[outcome, setOutcome], [typed, setTyped]] = [useState<Outcome>(), useState<string>()];
  const take = useCommand("moderation.claim", { repeatable: true });

  function choose(chosen: Outcome): void {
    setOutcome(chosen);
    if (!claim && file.closedAt === null) take.mutate({ caseId: file.id });
  }

  const usual =
    outcome === "dismiss" || outcome === "household" || outcome === "takeBack"
      ? outcome
      : file.kind === "flag"
        ? "flag"
        : "words";
  return (
    <Panel title={t(file.closedAt ? "more" : "title")} icon="whistle">
      <OutcomeChoice file={file} value={outcome} onChange={choose} />
      {outcome && (
        <Terms key={outcome} file={file} outcome={outcome} reason={typed ?? t(`usual.${usual}`)} onReason={setTyped} />
      )}
    </Panel>
  );
}
