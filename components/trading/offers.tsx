import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import type { SeatedProps } from "./judging";
import { OfferSlip } from "./offer-slip";

/** Those to answer stand apart, so that other people's dealings never move a button from under a thumb. */
export function Offers({ table, me, clockLead }: SeatedProps & { clockLead: number }): ReactNode {
  const t = useTranslations("table.offer");
  const section = useRef<HTMLElement>(null);
  const keepFocus = (): void => section.current?.focus({ preventScroll: true });
  const lists = {
    forYou: table.activeTradeOffers.filter((offer) => offer.targetId === me.id),
    others: table.activeTradeOffers.filter((offer) => offer.targetId !== me.id),
  };
  return (
    <section ref={section} tabIndex={-1} aria-label={t("title")} className="grid gap-2 outline-none">
      {table.activeTradeOffers.length === 0 && (
        <p className="sticker-gap px-3 py-4 text-center text-sm text-muted">{t("none")}</p>
      )}
      {(["forYou", "others"] as const).map(
        (name) =>
          lists[name].length > 0 && (
            <ul key={name} aria-label={t(name)} className="grid grid-cols-1 gap-2">
              {lists[name].map((offer) => (
                <OfferSlip key={offer.id} table={table} me={me} offer={offer} clockLead={clockLead} onAct={keepFocus} />
              ))}
            </ul>
          ),
      )}
    </section>
  );
}
