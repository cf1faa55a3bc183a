import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Panel } from "@/components/ui/panel";
import { toast, toastError } from "@/components/ui/toast";
import { FEE, type FeeAction } from "@/lib/career/rules/books/balance";
import { PlayerLine } from "./player-line";
import { useEuros } from "./use-euros";
import type { Overview } from "./views";

type Plan = Overview["fees"][number];

function Standing({ monthsLate, overdue, paid, spread, isWaived, wasChased }: Plan): ReactNode {
  const [t, euros] = [useTranslations("books.fees"), useEuros()];
  const tone = monthsLate >= FEE.veryLateMonths ? "danger" : monthsLate > 1 ? "clay" : "ochre";
  return (
    <>
      {monthsLate > 0 ? (
        <Badge tone={tone}>{t("late", { months: monthsLate })}</Badge>
      ) : (
        <Badge tone={isWaived ? "sea" : "pine"}>{t(isWaived ? "waived" : "upToDate")}</Badge>
      )}
      <span>{overdue > 0 ? t("owes", { amount: euros(overdue) }) : t("paid", { amount: euros(paid) })}</span>
      {spread > 0 && <span>{t("spreading", { amount: euros(spread) })}</span>}
      {wasChased && overdue > 0 && <span>{t("chased")}</span>}
    </>
  );
}

function Remedies({ playerId, name, overdue, spread, actions }: Plan): ReactNode {
  const [t, euros] = [useTranslations("books.fees"), useEuros()];
  const handle = useCommand("books.handleFee");

  // A promise, not callbacks: paying up takes these very buttons off the page.
  function send(action: FeeAction): void {
    handle.mutateAsync({ playerId, action }).then(({ collected }) => {
      if (action === "chase") toast(t(collected > 0 ? "collected" : "excuse", { name, amount: euros(collected) }));
      else toast(t(`${action}Done`, { name, amount: euros(FEE.spreadInstalment) }));
    }, toastError);
  }

  const look = (action: FeeAction) =>
    ({
      variant: "secondary",
      size: "sm",
      busy: handle.isPending && handle.variables.action === action,
      children: t(action),
    }) as const;
  return (
    <div role="group" aria-label={name} className="flex gap-2">
      {actions.map((action) =>
        action === "waive" ? (
          <Confirm
            key={action}
            trigger={<Button {...look(action)} />}
            title={t("waiveTitle", { name })}
            description={t("waiveText", { amount: euros(overdue + spread) })}
            confirmLabel={t(action)}
            onConfirm={() => send(action)}
          />
        ) : (
          <Button key={action} {...look(action)} onClick={() => send(action)} />
        ),
      )}
    </div>
  );
}

export function Fees({ fees, kit }: Overview): ReactNode {
  const [t, euros] = [useTranslations("books.fees"), useEuros()];
  const late = fees.filter(({ overdue }) => overdue > 0).sort((one, other) => other.overdue - one.overdue);
  const others = fees.filter(({ overdue }) => overdue === 0);
  const list = (plans: readonly Plan[]): ReactNode => (
    <ul>
      {plans.map((plan) => (
        <PlayerLine
          key={plan.playerId}
          playerId={plan.playerId}
          name={plan.name}
          kit={kit}
          note={<Standing {...plan} />}
        >
          {plan.actions.length > 0 && <Remedies {...plan} />}
        </PlayerLine>
      ))}
    </ul>
  );
  return (
    <Panel title={t("title")} icon="clock" flush>
      <p className="p-3 text-sm text-muted sm:px-4">
        {t("lead", { instalment: euros(FEE.instalment) })}{" "}
        {late.length > 0 ? t("help", { slice: euros(FEE.spreadInstalment) }) : t("allPaid")}
      </p>
      {list(late)}
      <details>
        <summary className="border-t-2 border-dotted p-3 font-extrabold sm:px-4">
          {t("others", { count: others.length })}
        </summary>
        {list(others)}
      </details>
    </Panel>
  );
}
