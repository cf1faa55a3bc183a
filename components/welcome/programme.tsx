import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Footballer } from "@/components/art/footballer";
import { GoodIcon } from "@/components/art/good-icon";
import { BuildingPicture } from "@/components/art/ground/building-picture";
import { Terrace } from "@/components/art/terrace";
import { GOODS } from "@/lib/platform/rules/resources";
import { troopsOf } from "@/lib/world/rules/supporters/troops";
import { POSING_CLUBS } from "./cast";

const [HOME, AWAY] = POSING_CLUBS;

const AWAY_END = troopsOf({ regulars: 200, drummers: 400, oldGuard: 40, brassBand: 60 });

const ARTICLES = {
  ground: (
    <div className="turf flex size-full items-center justify-center">
      {(["cafe", "clubhouse", "shop"] as const).map((kind) => (
        <BuildingPicture key={kind} kind={kind} look={2} kit={HOME.kit} className="-mx-2" />
      ))}
    </div>
  ),
  supporters: <Terrace troops={AWAY_END} kit={AWAY.kit} />,
  tactics: (
    <div className="turf flex size-full items-center justify-center">
      {["Biel", "Nil", "Moha", "Xavi"].map((id) => (
        <Footballer key={id} playerId={id} kit={HOME.kit} scale={4} className="-mx-3" />
      ))}
    </div>
  ),
  match: (
    <div className="turf flex size-full items-center justify-center">
      <Footballer playerId="chaser" kit={AWAY.kit} pose="run" facing="right" scale={4} />
      <Footballer playerId="winger" kit={HOME.kit} pose="run" facing="right" scale={4} />
      <Footballer playerId="scorer" kit={HOME.kit} pose="celebrate" scale={4} />
    </div>
  ),
  alliance: (
    <div className="halftone flex size-full items-center justify-center gap-4 bg-sea-soft">
      {POSING_CLUBS.map(({ name, kit }) => (
        <Crest key={name} clubId={name} kit={kit} scale={3} />
      ))}
    </div>
  ),
  trade: (
    <div className="halftone flex size-full items-center justify-center gap-5 bg-ochre-soft">
      {GOODS.map((good) => (
        <GoodIcon key={good} good={good} scale={4} />
      ))}
    </div>
  ),
};

/** A Sunday at the club, hour by hour. */
export function Programme(): ReactNode {
  const t = useTranslations("welcome.programme");
  return (
    <section className="mx-auto w-full max-w-6xl px-4 py-12">
      <p className="eyebrow text-clay">{t("eyebrow")}</p>
      <h2 className="text-3xl sm:text-4xl">{t("title")}</h2>
      <ol className="mt-6 grid gap-8 md:grid-cols-2 lg:grid-cols-3">
        {(["ground", "tactics", "match", "trade", "supporters", "alliance"] as const).map((article) => (
          <li key={article} className="min-w-0">
            <div className="h-41 overflow-hidden rounded-md border-2 border-edge shadow-print">{ARTICLES[article]}</div>
            <div className="mt-4 flex items-center gap-3">
              <span className="rounded-xs bg-ink px-2 py-0.5 font-extrabold text-card">{t(`${article}.time`)}</span>
              <h3 className="text-2xl">{t(`${article}.title`)}</h3>
            </div>
            <p className="mt-2">{t(`${article}.text`)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
