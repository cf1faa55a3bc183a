import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { LOOT_SHARES } from "@/lib/duels/rules/play/balance";
import type { Stars } from "@/lib/duels/rules/play/spoils";

const STEPS = [1, 2, 3] as const;

export function DuelStars({ stars }: { stars: Stars }): ReactNode {
  const t = useTranslations("duel.spoils");
  return (
    <span role="img" aria-label={t("stars", { stars })} className="inline-flex gap-px align-middle">
      {STEPS.map((step) => (
        <Icon
          key={step}
          name="star"
          scale={2}
          className={step <= stars ? "text-[light-dark(#b87400,#f7c244)]" : "text-line"}
        />
      ))}
    </span>
  );
}

/** The three stars as stickers, with what each asks and gives. Those not earned are gaps in the album. */
export function StarStickers({ stars }: { stars?: Stars }): ReactNode {
  const t = useTranslations("duel.spoils");
  return (
    <ol className="grid grid-cols-3 gap-2 text-center sm:gap-3">
      {STEPS.map((step) => {
        const isEarned = step <= (stars ?? step);
        return (
          <li
            key={step}
            className={clsx(
              "flex flex-col items-center gap-1 px-1 py-3 text-sm leading-tight",
              isEarned
                ? "sticker animate-arrive bg-sun text-night odd:-rotate-2 even:rotate-1"
                : "sticker-gap text-muted",
            )}
          >
            <Icon name="star" scale={4} className={isEarned ? "text-tile" : "text-line"} />
            <strong className="grow content-center font-black">{t(`star${step}`)}</strong>
            <span className="text-xs font-bold">{t("share", { share: LOOT_SHARES[step] })}</span>
            {stars !== undefined && <span className="sr-only">{t(isEarned ? "earned" : "missed")}</span>}
          </li>
        );
      })}
    </ol>
  );
}
