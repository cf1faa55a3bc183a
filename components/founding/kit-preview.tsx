import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Footballer } from "@/components/art/footballer";
import type { Draft } from "./steps";

/** The club's sticker, reprinted at every change. */
export function KitPreview({ draft: { clubId, clubName, managerName, kit } }: { draft: Draft }): ReactNode {
  const t = useTranslations("club");
  const description = t("kit.description", {
    pattern: t(`kit.patterns.${kit.pattern}`),
    primary: t(`kit.colours.${kit.primary}`),
    secondary: t(`kit.colours.${kit.secondary}`),
    shorts: t(`kit.colours.${kit.shorts}`),
  });
  return (
    <figure className="sticker flex bg-tile text-cream md:rotate-2 md:flex-col">
      <div role="img" aria-label={description} className="turf flex shrink-0 items-end justify-center md:py-6">
        <Footballer playerId="left" kit={kit} pose="run" facing="right" scale={4} className="-mr-8 max-md:hidden" />
        <Footballer playerId="model" kit={kit} scale={7} className="max-md:h-28 max-md:w-24" />
        <Footballer playerId="right" kit={kit} pose="celebrate" scale={4} className="-ml-8 max-md:hidden" />
      </div>
      <figcaption className="flex min-w-0 items-center gap-3 px-2 wrap-anywhere md:p-3">
        <Crest clubId={clubId} kit={kit} scale={2} />
        <div className="min-w-0">
          <p className="line-clamp-3 font-display text-xl leading-none md:text-2xl">{clubName}</p>
          <p className="mt-1 line-clamp-2 text-sm leading-tight">{t("found.coachedBy", { name: managerName })}</p>
        </div>
      </figcaption>
    </figure>
  );
}
