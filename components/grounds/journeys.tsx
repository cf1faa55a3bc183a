import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { drawLorry } from "@/components/art/draw/outings";
import { PixelImage } from "@/components/art/pixel-image";
import { SupporterSprite } from "@/components/art/supporter";
import { Amounts } from "@/components/ground/amounts";
import { Road } from "@/components/marches/road";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Overview } from "./views";

function Traveller({ isHaul, kit }: { isHaul: boolean; kit: Kit }): ReactNode {
  const lorry = useMemo(() => drawLorry(kit), [kit]);
  return isHaul ? <PixelImage pixels={lorry} scale={2} /> : <SupporterSprite kind="dealmaker" kit={kit} scale={2} />;
}

/** Lorries and founders on the road. With none it shows nothing. */
export function Journeys({ view: { journeys, grounds, club } }: { view: Overview }): ReactNode {
  const t = useTranslations("satellite.journeys");
  if (journeys.length === 0) return null;
  const all = (
    <ButtonLink href="/world/movements" size="sm" variant="secondary">
      {t("all")}
    </ButtonLink>
  );
  return (
    <Panel title={t("title")} icon="clock" action={all} className="mb-5">
      <ul className="flex flex-col gap-4">
        {journeys.map((journey) => {
          const { id, isHaul, isReturning, homeId, place, x, y, cargo, arrivesAt } = journey;
          const home = grounds.find((ground) => ground.id === homeId)?.name ?? "";
          const words = `${isHaul ? "lorry" : "founder"}${isReturning ? "Back" : "Out"}` as const;
          return (
            <li key={id}>
              <p className="flex flex-wrap items-center gap-x-3 text-sm">
                <span className="min-w-0 wrap-anywhere">{t(words, { home, place, cell: `(${x}, ${y})` })}</span>
                <Amounts amounts={cargo} />
                <strong className="ml-auto">
                  <Countdown until={arrivesAt} />
                </strong>
              </p>
              <Road departedAt={journey.departedAt} arrivesAt={arrivesAt} isHomeward={isReturning}>
                <Traveller isHaul={isHaul} kit={club.kit} />
              </Road>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
