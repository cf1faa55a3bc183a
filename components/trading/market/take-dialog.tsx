import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { useSettled } from "@/components/ui/use-settled";
import { priceOf } from "@/lib/trading/rules/market/deal";
import { AmountField, readAmount } from "./fields";
import { Exchange } from "./lot";
import { Dealer, FORM_ICONS } from "./marks";
import { Temptation } from "./temptation";
import { useAmountWords, useProblem } from "./use-words";
import { MOVES_GOODS, type OfferView, type Quote } from "./views";

interface AnswersProps {
  offer: OfferView;
  quote: Quote;
  /** Of a sealed offer, which can be taken in part. */
  amount: number | undefined;
  /** Why there is nothing to answer just now. */
  obstacle: string | undefined;
  onClose: () => void;
}

function Answers({ offer, quote: latest, amount, obstacle, onClose }: AnswersProps): ReactNode {
  const [t, explain, words] = [useTranslations("market"), useProblem(), useAmountWords()];
  const { id: offerId, form, gives, asks } = offer;
  const [accept, snatch] = [useCommand("market.accept", MOVES_GOODS), useCommand("market.snatch", MOVES_GOODS)];
  const decline = useCommand("market.decline");
  // The quote is live, so an offerer could empty his store just before the click. Worse terms must be seen first.
  const [seen, setSeen] = useState(latest);
  const gone = latest.problem?.reason === "closed" ? explain(latest.problem) : undefined;
  const quote = gone ? seen : latest;
  const isBusy = accept.isPending || snatch.isPending || decline.isPending;
  const hasWorsened = form === "handshake" && (quote.receives < seen.receives || quote.pays > seen.pays);
  const { receives, pays } = amount === undefined ? quote : { receives: amount, pays: priceOf(offer, amount) };
  const wait = obstacle ?? (hasWorsened ? t("take.seeChange") : undefined);
  const reasonFor = (problem: Quote["problem"]): string | undefined =>
    isBusy ? undefined : (wait ?? explain(problem));
  if (gone && !isBusy) return <ErrorNotice>{gone}</ErrorNotice>;
  const finish = (key: "done" | "snatched") => (result: { received: number; paid: number }) => {
    toast(t(`take.${key}`, { got: words(result.received, gives), paid: words(result.paid, asks) }));
    onClose();
  };
  return (
    <>
      <Exchange
        className="justify-items-center rounded-sm bg-sunken p-3"
        sides={[
          { label: t("youGet"), resource: gives, amount: receives, named: amount ?? offer.giveAmount },
          { label: t("youPay"), resource: asks, amount: pays, named: amount === undefined ? offer.askAmount : pays },
        ]}
      />
      {hasWorsened && !isBusy && (
        <Notice tone="danger" icon="warning">
          <p className="mb-2">
            {t("take.worsened", { got: words(seen.receives, gives), paid: words(seen.pays, asks) })}
          </p>
          <Button size="sm" variant="secondary" onClick={() => setSeen(quote)}>
            {t("take.seen")}
          </Button>
        </Notice>
      )}
      {quote.culprit && !quote.problem && <Notice icon="warning">{t(`take.short.${quote.culprit}`)}</Notice>}
      <ErrorNotice>{(accept.error ?? snatch.error ?? decline.error)?.message}</ErrorNotice>
      <div className="flex flex-wrap items-start gap-3">
        <Button
          icon={FORM_ICONS[form]}
          busy={accept.isPending}
          reason={reasonFor(quote.problem)}
          onClick={() => accept.mutate({ offerId, amount, receives, pays }, { onSuccess: finish("done") })}
        >
          {t(form === "sealed" ? "take.buy" : "take.shake")}
        </Button>
        {offer.target && (
          <Button
            variant="secondary"
            busy={decline.isPending}
            onClick={() => decline.mutate({ offerId }, { onSuccess: onClose })}
          >
            {t("take.decline")}
          </Button>
        )}
      </div>
      {quote.snatch && (
        <Temptation
          offer={offer}
          loot={words(receives, gives)}
          outlook={quote.snatch}
          busy={snatch.isPending}
          reason={reasonFor(quote.snatch.problem)}
          onSnatch={() => snatch.mutate({ offerId, receives }, { onSuccess: finish("snatched") })}
        />
      )}
    </>
  );
}

/** Takes an offer, having shown what would really move and what it would cost in name. */
export function TakeDialog({ offer, onClose }: { offer: OfferView; onClose: () => void }): ReactNode {
  const t = useTranslations("market");
  const [typed, setTyped] = useState(String(offer.left));
  const isSealed = offer.form === "sealed";
  const amount = isSealed ? (readAmount(typed, offer.left) ?? 0) : undefined;
  const query = useGameQuery(
    "market.quote",
    { offerId: offer.id, amount: useSettled(amount) || undefined },
    { keepPrevious: true },
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t(`take.title.${offer.form}`)}
      description={t(`take.about.${offer.form}`)}
    >
      <div className="flex flex-col gap-3">
        {/* The focus starts here, and not on a button that trades. */}
        <div role="group" aria-label={offer.offerer.name} tabIndex={0} className="outline-offset-4">
          <Dealer club={offer.offerer} reputation={offer.reputation} />
        </div>
        {isSealed && (
          <AmountField
            label={t("take.howMuch", { resource: offer.gives })}
            typed={typed}
            max={offer.left}
            onType={setTyped}
          />
        )}
        <Loaded query={query}>
          {(quote) => (
            <Answers
              offer={offer}
              quote={quote}
              amount={amount}
              obstacle={query.error?.message ?? (amount === 0 ? t("noAmount") : undefined)}
              onClose={onClose}
            />
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
