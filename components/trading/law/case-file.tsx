import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Meter } from "@/components/ui/meter";
import { Countdown, LocalTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { TINTS } from "@/components/ui/tone";
import type { View } from "@/lib/game/types";
import { awardFor, RULINGS } from "@/lib/trading/rules/law/laws";
import { Dealer } from "../market/marks";
import { useAmountWords } from "../market/use-words";
import { MOVES_GOODS } from "../market/views";
import { LAW_FIGURES } from "./figures";
import { StatementForm } from "./statement-form";

type Case = View<"law.cases">["cases"][number];

const STAMPS = { open: "ochre", upheld: "danger", dismissed: "pine", lapsed: "neutral" } as const;
const RULING_LOOKS = { dismiss: "secondary", repay: "primary", repayAndSuspend: "danger" } as const;

function Bench({ file: { id: caseId, culprit, victim, loss, resource } }: { file: Case }): ReactNode {
  const [t, words] = [useTranslations("law.rulings"), useAmountWords()];
  const rule = useCommand("law.rule");
  const facts = { ...LAW_FIGURES, culprit: culprit.name, victim: victim.name, award: words(awardFor(loss), resource) };
  return (
    <div role="group" aria-label={t("label")} className="flex flex-wrap gap-2">
      {RULINGS.map((ruling) => (
        <Confirm
          key={ruling}
          title={t(`${ruling}.action`, facts)}
          description={t(`${ruling}.text`, facts)}
          confirmLabel={t("yes")}
          onConfirm={() => rule.mutate({ caseId, ruling }, { onError: toastError })}
          trigger={
            <Button size="sm" variant={RULING_LOOKS[ruling]} busy={rule.isPending}>
              {t(`${ruling}.action`, facts)}
            </Button>
          }
        />
      ))}
    </div>
  );
}

function Hearing({ file, viewerId }: { file: Case; viewerId: string }): ReactNode {
  const t = useTranslations("law.cases");
  const plead = useCommand("law.plead");
  const { id: caseId, bench, culprit, plea, lapsesAt } = file;
  const isJudge = bench?.id === viewerId;
  const waiting = isJudge ? "yoursToHear" : bench ? "heardBy" : "noBench";
  return (
    <>
      <p className="text-sm">
        {t.rich(waiting, { judge: bench?.name ?? "", left: () => <Countdown until={lapsesAt} /> })}
      </p>
      {isJudge && <Bench file={file} />}
      {culprit.id === viewerId && plea === null && (
        <StatementForm
          label={t("plea")}
          hint={t("pleaHint")}
          submit={t("plead")}
          command={plead}
          onSend={(text) => plead.mutate({ caseId, text })}
        />
      )}
    </>
  );
}

function Debt({
  file: { id: caseId, culprit, victim, award, owed, resource },
  viewerId,
}: {
  file: Case;
  viewerId: string;
}): ReactNode {
  const [t, words] = [useTranslations("law.cases"), useAmountWords()];
  const pay = useCommand("law.payDebt", MOVES_GOODS);
  if (owed === 0) return <p className="text-sm font-bold text-pine">{t("paid")}</p>;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
      <Meter label={t("paidSoFar")} value={award - owed} max={award} className="w-32" />
      <p className="font-bold">{t("owed", { owed: words(owed, resource) })}</p>
      {culprit.id === viewerId && (
        <Button
          size="sm"
          busy={pay.isPending}
          onClick={() => pay.mutate({ caseId, creditorId: victim.id }, { onError: toastError })}
        >
          {t("pay")}
        </Button>
      )}
    </div>
  );
}

export function CaseFile({ file, viewerId }: { file: Case; viewerId: string }): ReactNode {
  const [t, words] = [useTranslations("law.cases"), useAmountWords()];
  const { victim, culprit, status, outcome, resource } = file;
  const statements = [
    [victim, file.accusation],
    [culprit, file.plea],
  ] as const;
  const verdict = {
    judge: file.judgeName ?? "",
    award: words(file.award, resource),
    suspended: String(file.suspended),
  };
  return (
    <li className="flex flex-col gap-2 border-b-2 border-dotted p-3 wrap-anywhere last:border-b-0 sm:p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p className="eyebrow text-muted">
            {t("number", { id: file.id })} · <bdi>{file.allianceName}</bdi> · <LocalTime at={file.at} />
          </p>
          <p className="mt-1 flex flex-wrap items-center gap-x-2">
            {t.rich("parties", { victim: () => <Dealer club={victim} />, culprit: () => <Dealer club={culprit} /> })}
          </p>
        </div>
        <strong
          className={clsx(
            "shrink-0 rotate-3 rounded-xs border-4 border-double border-current px-2 font-display text-lg font-normal uppercase",
            TINTS[STAMPS[status]],
          )}
        >
          {t(`statuses.${status}`)}
        </strong>
      </div>
      <p className="font-bold">{t("facts", { outcome, culprit: culprit.name, loss: words(file.loss, resource) })}</p>
      {statements.map(
        ([club, text]) =>
          text && (
            <blockquote key={club.id} className="border-l-4 border-edge/50 bg-paper px-3 py-1.5 text-sm">
              <bdi className="font-extrabold">{club.name}</bdi>:{" "}
              <q className="italic">
                <bdi>{text}</bdi>
              </q>
            </blockquote>
          ),
      )}
      {status === "open" ? (
        <Hearing file={file} viewerId={viewerId} />
      ) : (
        <p className="text-sm">{t(`verdicts.${status}`, verdict)}</p>
      )}
      {status === "upheld" && <Debt file={file} viewerId={viewerId} />}
    </li>
  );
}
