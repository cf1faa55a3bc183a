import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import { useCommand } from "@/components/data/use-command";
import { Amounts } from "@/components/ground/amounts";
import { useProblem } from "@/components/ground/use-problem";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatDuration } from "@/components/ui/format-duration";
import { Icon } from "@/components/ui/icon";
import { ErrorNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { shortage } from "@/lib/ground/rules/works";
import { MAX_AN_ORDER, MAX_ORDERS, SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { mostAffordable, priceOf, recruitingTime } from "@/lib/world/rules/supporters/recruiting";
import type { SupporterKind } from "@/lib/world/rules/supporters/troops";
import { countIn } from "./draft";
import { Figures } from "./figures";
import { useOwnKit, type Camp } from "./views";

interface CardProps {
  camp: Camp;
  kind: SupporterKind;
}

function Price({ camp, kind, count }: CardProps & { count: number }): ReactNode {
  const t = useTranslations("ground.work");
  const time = (recruitingTime(kind, Math.max(1, camp.fanzone)) * count) / camp.worldSpeed;
  return (
    <p className="flex flex-col items-start text-sm">
      <span className="sr-only">{t("costs")}</span>
      <Amounts amounts={priceOf(kind, count)} held={camp.stock} />
      <span className="inline-flex items-center gap-1 text-muted">
        <Icon name="clock" />
        <span className="sr-only">{t("takes")}</span> {formatDuration(time)}
      </span>
    </p>
  );
}

function OrderForm({ camp, kind }: CardProps): ReactNode {
  const [t, say] = [useTranslations("supporters"), useProblem()];
  const [typed, setTyped] = useState("1");
  const recruit = useCommand("supporters.recruit", { refreshes: ["supporters", "ground"] });
  const [count, most] = [countIn(typed) ?? 0, mostAffordable(kind, camp.stock)];
  const ordered = camp.orders.reduce((sum, order) => sum + order.left * SUPPORTERS[order.kind].eats, 0);
  const hunger = camp.kitchen.eaten + ordered + count * SUPPORTERS[kind].eats - camp.kitchen.grown;
  const isCount = count >= 1 && count <= MAX_AN_ORDER;
  const isFull = camp.orders.length >= MAX_ORDERS && t("errors.tooManyOrders", { max: MAX_ORDERS });
  const reason = isCount
    ? isFull || say(shortage(priceOf(kind, count), camp.stock))
    : t("recruit.range", { max: MAX_AN_ORDER });

  function submit(): void {
    if (reason) return;
    const onSuccess = (): void => toast(t("recruit.ordered", { count, kind: t(`kinds.${kind}`) }));
    recruit.mutate({ groundId: camp.ground.id, kind, count }, { onSuccess });
  }

  return (
    <Form onSubmit={submit} className="flex flex-col gap-2">
      <Price camp={camp} kind={kind} count={isCount ? count : 1} />
      <div className="flex gap-2">
        <TextField
          label={t("recruit.howMany", { kind: t(`kinds.${kind}`) })}
          hideLabel
          inputMode="numeric"
          autoComplete="off"
          className="grow"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {most > 1 && (
          <Button variant="secondary" size="sm" className="shrink-0" onClick={() => setTyped(String(most))}>
            {t("recruit.most", { count: most })}
          </Button>
        )}
      </div>
      {!reason && hunger > 0 && <p className="text-sm text-ochre">{t("recruit.hungry", { count: hunger })}</p>}
      <ErrorNotice>{recruit.error?.message}</ErrorNotice>
      <Button type="submit" size="sm" icon="plus" className="w-full" busy={recruit.isPending} reason={reason}>
        {t("recruit.submit")}
      </Button>
    </Form>
  );
}

/** A kind of supporter as a sticker, with all its figures and the form that orders it. A phone shows only the picked one. */
export function RecruitCard({ camp, kind, isPicked }: CardProps & { isPicked: boolean }): ReactNode {
  const [t, format, kit] = [useTranslations("supporters"), useFormatter(), useOwnKit()];
  const { moves, attack, defence, speed, carries, eats } = SUPPORTERS[kind];
  const values = { attack, foot: defence.foot, wheels: defence.wheels, speed, carries, eats };
  const figures = (["attack", "foot", "wheels", "speed", "carries", "eats"] as const).map((name) => ({
    label: t(`figures.${name}`),
    value: format.number(values[name]),
    explained: t(`figures.${name}Explained`),
  }));
  return (
    <li
      aria-label={t(`kinds.${kind}`)}
      className={clsx(
        "flex flex-col rounded-md border-2 border-edge bg-card shadow-print",
        !isPicked && "max-sm:hidden",
      )}
    >
      <div className="turf flex items-end justify-between gap-2 rounded-t-sm border-b-2 border-edge px-2 pt-1">
        <SupporterSprite kind={kind} kit={kit} scale={3} />
        <span className="flex flex-col items-end gap-1 self-start pt-1">
          <Badge tone={moves === "foot" ? "ochre" : "sea"}>{t(`moves.${moves}`)}</Badge>
          {camp.atHome[kind] > 0 && <Badge tone="pine">{t("recruit.atHome", { count: camp.atHome[kind] })}</Badge>}
        </span>
      </div>
      <div className="flex grow flex-col gap-2 p-3">
        <h3 className="text-2xl leading-none">{t(`kinds.${kind}`)}</h3>
        <p className="text-sm text-muted sm:min-h-15">{t(`about.${kind}`)}</p>
        <Figures figures={figures} className="grid-cols-3 border-y py-2" />
        {camp.fanzone > 0 && !camp.isClosed ? (
          <OrderForm camp={camp} kind={kind} />
        ) : (
          <Price camp={camp} kind={kind} count={1} />
        )}
      </div>
    </li>
  );
}
