import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { BOARD } from "@/lib/career/rules/balance";
import { ENTRY_KINDS, GRANT, RESERVE } from "@/lib/career/rules/books/balance";
import { sum } from "@/lib/platform/rules/numbers";
import { useEuros } from "./use-euros";
import type { Overview } from "./views";

interface LineProps {
  label: string;
  amount: number;
  why: string;
  isTotal?: boolean;
}

/** A line of the account book, with its dotted leader. */
function Line({ label, amount, why, isTotal }: LineProps): ReactNode {
  const euros = useEuros();
  return (
    <div
      className={clsx(
        "flex items-baseline gap-2 py-0.5",
        isTotal && "mt-2 border-t-4 border-double border-edge/60 pt-2 text-xl font-extrabold",
      )}
    >
      <dt className="flex grow items-baseline gap-2 after:grow after:border-b-2 after:border-dotted after:border-line">
        {label}
      </dt>
      <dd className={clsx("font-extrabold", isTotal && (amount < 0 ? "text-danger" : "text-pine"))}>
        <Explain text={why}>{euros(amount, isTotal ? undefined : "signed")}</Explain>
      </dd>
    </div>
  );
}

export function SportingBudget({ budget, leftNextMonth }: Overview): ReactNode {
  const [t, euros] = [useTranslations("books.budget"), useEuros()];
  return (
    <Panel title={t("title")} icon="whistle">
      <dl>
        <Line label={t("grant")} amount={budget.grant} why={t("why.grant", { step: euros(GRANT.perDivision) })} />
        {(["coach", "staff", "compensations"] as const).map((line) => (
          <Line key={line} label={t(line)} amount={-budget[line]} why={t(`why.${line}`)} />
        ))}
        <Line isTotal label={t("left")} amount={budget.left} why={t("why.left")} />
      </dl>
      <Meter
        label={t("title")}
        value={Math.min(budget.grant, budget.grant - budget.left)}
        max={budget.grant}
        tone={budget.left < 0 ? "danger" : "ochre"}
        className="mt-3"
      />
      {leftNextMonth !== budget.left && (
        <p className="mt-2 text-sm text-muted">{t("nextMonth", { left: euros(leftNextMonth) })}</p>
      )}
      {budget.left < 0 && (
        <Notice tone="danger" icon="warning" className="mt-3">
          {t("over", { penalty: BOARD.weeklyPenalty })}
        </Notice>
      )}
    </Panel>
  );
}

export function ClubFinances({ month, finances: { balance, margin, entries } }: Overview): ReactNode {
  const [t, euros] = [useTranslations("books.finances"), useEuros()];
  return (
    <Panel title={t("title")} icon="book">
      <dl>
        {ENTRY_KINDS.map((kind) => {
          const lines = entries.filter((entry) => entry.kind === kind);
          const why = t("thisMonth", {
            amount: euros(lines.find((line) => line.month === month)?.amount ?? 0, "signed"),
          });
          return (
            <Line key={kind} label={t(`kinds.${kind}`)} amount={sum(lines.map(({ amount }) => amount))} why={why} />
          );
        })}
        <Line isTotal label={t("balance")} amount={balance} why={t("why", { most: euros(RESERVE.most) })} />
      </dl>
      <p className="mt-2 text-sm text-muted">{t("margin", { margin: euros(margin) })}</p>
    </Panel>
  );
}
