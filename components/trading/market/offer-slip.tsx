import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Countdown } from "@/components/ui/time";
import { priceOf } from "@/lib/trading/rules/market/deal";
import { Exchange } from "./lot";
import { Dealer, FormMark } from "./marks";
import type { OfferView, Own } from "./views";

export function TimeLeft({ offer }: { offer: OfferView }): ReactNode {
  const t = useTranslations("market.board");
  return (
    <span className="inline-flex items-center gap-1">
      <Icon name="clock" /> <span className="sr-only">{t("expires")}</span> <Countdown until={offer.expiresAt} />
    </span>
  );
}

/** Someone else's offer, with what would really arrive. */
export function OfferSlip({ offer, own, onOpen }: { offer: OfferView; own: Own; onOpen: () => void }): ReactNode {
  const t = useTranslations("market");
  const { form, gives, asks, left, arrives, audience } = offer;
  const isShut = form === "handshake" && own.reputation.name === "bad" && !offer.openToBadNames;
  return (
    <li
      className={clsx(
        "grid animate-arrive grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 gap-y-2 border-b-2 border-dotted p-3 last:border-b-0",
        "sm:grid-cols-[auto_minmax(0,1fr)_15rem_auto] sm:px-4",
        audience === "club" && "bg-ochre-soft/40",
      )}
    >
      <Explain plain text={t(`forms.${form}Text`)}>
        <FormMark form={form} /> <span className="sr-only">{t(`forms.${form}`)}</span>
      </Explain>
      <div className="max-sm:col-span-2">
        <Dealer club={offer.offerer} reputation={offer.reputation} />
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
          <Explain text={t("board.rateText", { gives, asks })}>
            {t("board.rate", { price: priceOf(offer, left) / (arrives || left) })}
          </Explain>
          <TimeLeft offer={offer} />
          {audience !== "everyone" && <Badge tone="clay">{t(`board.audiences.${audience}`)}</Badge>}
          {arrives < left && (
            <Badge tone="danger" icon="warning">
              {t("board.uncovered")}
            </Badge>
          )}
          {isShut && <Badge>{t("board.shut")}</Badge>}
        </p>
      </div>
      <Exchange
        className="max-sm:col-span-2"
        sides={[
          { label: t("youGet"), resource: gives, amount: arrives, named: left },
          { label: t("youPay"), resource: asks, amount: priceOf(offer, left) },
        ]}
      />
      <Button
        size="sm"
        variant="secondary"
        aria-label={t("board.lookAt", { club: offer.offerer.name })}
        onClick={onOpen}
      >
        {t("board.look")}
      </Button>
    </li>
  );
}
