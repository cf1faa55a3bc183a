import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { PACK_SOURCES } from "@/lib/cards/rules/balance";
import { PackPicture } from "./pack-picture";
import type { Shelf } from "./views";

interface PackShelfProps {
  shelf: Shelf;
  isBusy: boolean;
  onTake: (pack: Shelf["packs"][number]) => void;
}

/** The kiosk's shelf, with a pile for each kind of pack. */
export function PackShelf({ shelf: { packs, kit, waiting }, isBusy, onTake }: PackShelfProps): ReactNode {
  const t = useTranslations("cards");
  const piles = PACK_SOURCES.flatMap((source) => {
    const pile = packs.filter((pack) => pack.source === source);
    return pile[0] ? [{ ...pile[0], count: pile.length }] : [];
  });
  return (
    <section
      aria-label={t("shelf.label")}
      className="mown flex flex-col overflow-hidden rounded-md border-2 border-edge shadow-print"
    >
      <div className="awning" />
      <ul className="flex min-h-80 grow flex-wrap items-center justify-center gap-x-4 gap-y-6 px-2 py-6 sm:gap-x-8">
        {piles.map(({ id, source, cards, count }) => (
          <li key={source}>
            <button
              type="button"
              aria-busy={isBusy}
              onClick={() => !isBusy && onTake({ id, source, cards })}
              className="group flex w-36 flex-col items-center gap-3 rounded-sm"
            >
              <span className="relative drop-shadow-[-6px_6px_0_#0005] transition-transform group-hover:-translate-y-2 group-hover:-rotate-2">
                <PackPicture source={source} kit={kit} scale={2} />
                {count > 1 && (
                  <span className="absolute -top-2 -right-2 rounded-full border-2 border-night bg-cream px-2 font-black text-night">
                    ×{count}
                  </span>
                )}
              </span>
              <span
                className={clsx(
                  "flex min-h-11 w-full items-center justify-center gap-2 rounded-sm border-2 border-night bg-sun",
                  "px-2 text-sm leading-tight font-extrabold text-night shadow-key",
                )}
              >
                {isBusy && <Icon name="ball" className="animate-bounce-ball" />}
                {t(`sources.${source}`)}
              </span>
            </button>
          </li>
        ))}
        {piles.length === 0 && (
          <li className="flex max-w-sm flex-col items-center gap-2 text-center">
            <span className="mb-2 grid h-36 w-24 -rotate-3 place-items-center rounded-md border-2 border-dashed border-cream/60">
              <Icon name="star" scale={3} />
            </span>
            <p className="font-display text-2xl">{t("shelf.emptyTitle")}</p>
            <p>{t("shelf.empty")}</p>
          </li>
        )}
      </ul>
      {waiting > 0 && (
        <p className="border-t-4 border-night bg-[#52302a] px-3 py-2 text-center text-sm font-bold">
          {t("shelf.waiting", { count: waiting })}
        </p>
      )}
    </section>
  );
}
