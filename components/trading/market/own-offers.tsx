import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Amounts } from "@/components/ground/amounts";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { toastError } from "@/components/ui/toast";
import { GIFT_HOURS } from "@/lib/fair-play/rules/gift-cap";
import { isEmpty } from "@/lib/ground/rules/stock";
import { priceOf } from "@/lib/trading/rules/market/deal";
import { Exchange } from "./lot";
import { FORM_ICONS, NameBadge } from "./marks";
import { TimeLeft } from "./offer-slip";
import { MOVES_GOODS, type OfferView, type Own } from "./views";

function OwnOffer({ offer }: { offer: OfferView }): ReactNode {
  const t = useTranslations("market");
  const cancel = useCommand("market.cancel", MOVES_GOODS);
  const { id: offerId, form, gives, asks, left, arrives, audience, target } = offer;
  return (
    <li className="flex flex-col gap-2 border-b-2 border-dotted p-3 text-sm sm:px-4">
      <p className="flex flex-wrap items-center gap-x-2 wrap-anywhere text-muted">
        <Badge tone={form === "sealed" ? "clay" : "ochre"} icon={FORM_ICONS[form]}>
          {t(`forms.${form}`)}
        </Badge>
        <bdi>{target?.name ?? t(`offer.audiences.${audience}`)}</bdi>
        {target?.isComputer && <ComputerBadge />}
      </p>
      <Exchange
        sides={[
          { label: t("offer.gives"), resource: gives, amount: arrives, named: left },
          { label: t("offer.asks"), resource: asks, amount: priceOf(offer, left) },
        ]}
      />
      {arrives < left && <p className="font-bold text-danger">{t("offer.bluff")}</p>}
      <p className="flex items-center justify-between gap-2 text-muted">
        <TimeLeft offer={offer} />
        <Button
          size="sm"
          variant="secondary"
          busy={cancel.isPending}
          onClick={() => cancel.mutate({ offerId }, { onError: toastError })}
        >
          {t("own.withdraw")}
        </Button>
      </p>
    </li>
  );
}

export function OwnOffers({ own: { offers, reputation, escrow, giftCap } }: { own: Own }): ReactNode {
  const t = useTranslations("market.own");
  const name = (
    <Link href="/trade/reputation" className="py-1">
      <NameBadge reputation={reputation} />
    </Link>
  );
  const hours = { hoursFromOne: GIFT_HOURS.fromOne, hoursFromAll: GIFT_HOURS.fromAll };
  return (
    <Panel title={t("title")} flush action={name}>
      {offers.length === 0 ? (
        <p className="p-3 text-sm text-muted sm:px-4">{t("none")}</p>
      ) : (
        <ul aria-label={t("title")}>
          {offers.map((offer) => (
            <OwnOffer key={offer.id} offer={offer} />
          ))}
        </ul>
      )}
      <div className="flex flex-wrap items-center gap-x-4 rounded-b-sm bg-paper px-3 py-2 text-sm sm:px-4">
        <Explain text={t("feeText")}>{t("fee", { fee: reputation.feePercent })}</Explain>
        <Explain text={t("giftCapText", { ...giftCap, ...hours })}>{t("giftCap", { ...giftCap })}</Explain>
        {!isEmpty(escrow) && (
          <Explain text={t("escrowText")}>
            {t("escrow")} <Amounts amounts={escrow} />
          </Explain>
        )}
      </div>
    </Panel>
  );
}
