import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Good } from "@/lib/ground/rules/stock";
import { GOODS } from "@/lib/platform/rules/resources";
import { MAX_AMOUNT, STANDING_RATE, USUAL_AMOUNT } from "@/lib/trading/rules/market/balance";
import { noRoomFor, shortOf } from "@/lib/trading/rules/market/problems";
import { AmountField, readAmount, ResourceChoice } from "./fields";
import { Exchange } from "./lot";
import type { Stall } from "./stalls";
import { useAmountWords, useProblem } from "./use-words";
import { MOVES_GOODS, type Own } from "./views";

const MOST = MAX_AMOUNT / STANDING_RATE;

interface BuyFormProps {
  stall: Stall;
  own: Own;
  suggested: number | undefined;
  onDone: () => void;
}

export function BuyForm({ stall: { good, club }, own, suggested = USUAL_AMOUNT, onDone }: BuyFormProps): ReactNode {
  const [t, explain, words] = [useTranslations("market"), useProblem(), useAmountWords()];
  const others = GOODS.filter((other) => other !== good);
  // Among equal piles, as a new club's are, the one that grows back fastest.
  const plenty = (one: Good): number => own.stock[one] + (one === own.good ? 0.5 : 0);
  const [payWith, setPayWith] = useState(others.reduce((most, other) => (plenty(other) > plenty(most) ? other : most)));
  const [typed, setTyped] = useState(String(suggested));
  const buy = useCommand("market.buy", MOVES_GOODS);
  const amount = readAmount(typed, MOST) ?? 0;
  const price = amount * STANDING_RATE;
  const reason = amount ? explain(shortOf(own, payWith, price) ?? noRoomFor(own, good, amount)) : t("noAmount");

  function send(): void {
    if (reason) return;
    const onSuccess = (): void => {
      toast(t("take.done", { got: words(amount, good), paid: words(price, payWith) }));
      onDone();
    };
    buy.mutate({ sellerId: club.id, good, amount, payWith }, { onSuccess });
  }

  return (
    <Form onSubmit={send}>
      <AmountField label={t("take.howMuch", { resource: good })} typed={typed} max={MOST} onType={setTyped} />
      <div>
        <ResourceChoice label={t("stalls.payWith")} among={others} value={payWith} onChange={setPayWith} />
        <p className="mt-1 text-sm text-muted">{t("youHave", { held: words(own.stock[payWith], payWith) })}</p>
      </div>
      <Exchange
        className="justify-items-center rounded-sm bg-sunken p-3"
        sides={[
          { label: t("youGet"), resource: good, amount },
          { label: t("youPay"), resource: payWith, amount: price },
        ]}
      />
      <ErrorNotice>{buy.error?.message}</ErrorNotice>
      <Button type="submit" icon="seal" busy={buy.isPending} reason={!buy.isPending && reason}>
        {t("take.buy")}
      </Button>
    </Form>
  );
}
