import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { drawLorry } from "@/components/art/draw/outings";
import { PixelImage } from "@/components/art/pixel-image";
import { Amounts } from "@/components/ground/amounts";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { Journey, Overview } from "./views";

/** A strip of road, with the traveller as far along it as he has come. */
function Road({ journey, kit }: { journey: Journey; kit: Kit }): ReactNode {
  const { departedAt, arrivesAt, isHaul } = journey;
  const lorry = useMemo(() => drawLorry(kit), [kit]);
  const done = Math.min(100, Math.max(0, (100 * ((useNow() ?? departedAt) - departedAt)) / (arrivesAt - departedAt)));
  return (
    <div aria-hidden className="relative mt-1 h-10 border-b-4 border-dashed border-edge/40">
      <span className="absolute bottom-0" style={{ left: `${done}%`, translate: `-${done}%` }}>
        {isHaul ? <PixelImage pixels={lorry} scale={2} /> : <Icon name="handshake" scale={3} className="text-clay" />}
      </span>
    </div>
  );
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
              <Road journey={journey} kit={club.kit} />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
