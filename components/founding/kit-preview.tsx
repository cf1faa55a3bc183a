import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import type { Kit } from "@/lib/clubs/rules/kit";

/** The team photograph, retaken at every change. */
export function KitPreview({
  clubName,
  managerName,
  kit,
}: {
  clubName: string;
  managerName: string;
  kit: Kit;
}): ReactNode {
  const t = useTranslations("club");
  const description = t("kit.description", {
    pattern: t(`kit.patterns.${kit.pattern}`),
    primary: t(`kit.colours.${kit.primary}`),
    secondary: t(`kit.colours.${kit.secondary}`),
    shorts: t(`kit.colours.${kit.shorts}`),
  });
  return (
    <figure className="sticker bg-card md:rotate-2">
      <div
        role="img"
        aria-label={description}
        className="mown flex items-end justify-center overflow-hidden py-2 md:py-8"
      >
        <Footballer playerId="left" kit={kit} pose="run" facing="right" scale={4} className="-mr-6" />
        <Footballer playerId="model" kit={kit} scale={7} className="max-md:h-28 max-md:w-24" />
        <Footballer playerId="right" kit={kit} pose="celebrate" scale={4} className="-ml-6" />
      </div>
      <figcaption className="text-center wrap-anywhere">
        <p className="line-clamp-2 min-h-10 bg-tile px-3 py-1 font-display text-2xl font-semibold text-cream">
          {clubName}
        </p>
        <p className="truncate px-3 py-2 text-sm font-bold">{t("found.coachedBy", { name: managerName })}</p>
      </figcaption>
    </figure>
  );
}
