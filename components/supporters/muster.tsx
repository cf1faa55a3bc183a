import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Terrace } from "@/components/art/terrace";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { contest } from "@/lib/world/rules/marches/stands";
import { carryOf, headcount, NOBODY, together, total, troopsOf } from "@/lib/world/rules/supporters/troops";
import { Figures } from "./figures";
import { TroopList } from "./troop-list";
import { useOwnKit, type Camp } from "./views";

function defenceAgainst(kind: "regulars" | "scooterCrew", { atHome, indoors, guests, stadium }: Camp): number {
  const attackers = [{ troops: troopsOf({ [kind]: 1 }), bonus: 0 }];
  return contest({ attackers, defenders: [{ troops: indoors ? NOBODY : atHome }, ...guests], stadium }).working.defence;
}

const HOARSE_ROWS = 3;

/** After many contests, the later groups are shown as one, until the last of them is back. */
function shortList(hoarse: Camp["hoarse"]): Camp["hoarse"] {
  const [last, later] = [hoarse.at(-1), hoarse.slice(HOARSE_ROWS - 1)];
  if (!last || later.length < 2) return hoarse;
  return [...hoarse.slice(0, HOARSE_ROWS - 1), { ...last, troops: together(later.map(({ troops }) => troops)) }];
}

/** Who is at the ground now, what they are worth, and who will be back. */
export function Muster({ camp }: { camp: Camp }): ReactNode {
  const [t, format, kit] = [useTranslations("supporters.muster"), useFormatter(), useOwnKit()];
  const { atHome, travelling, hoarse, guests, indoors } = camp;
  const values = {
    attack: total(atHome, ({ attack }) => attack),
    foot: defenceAgainst("regulars", camp),
    wheels: defenceAgainst("scooterCrew", camp),
    carries: carryOf(atHome),
  };
  const figures = (["attack", "foot", "wheels", "carries"] as const).map((name) => ({
    label: t(name),
    value: format.number(Math.round(values[name])),
    explained: t(`${name}Explained`),
  }));
  return (
    <Panel flush className="overflow-hidden">
      <Terrace troops={together([indoors ? NOBODY : atHome, ...guests.map(({ troops }) => troops)])} kit={kit} />
      <div className="grid gap-x-8 gap-y-3 border-t-2 border-edge p-3 sm:p-4 lg:grid-cols-[1fr_auto]">
        <div className="flex flex-col gap-1">
          <h2 className="text-2xl">{t(indoors ? "indoors" : "atHome", { count: headcount(atHome) })}</h2>
          {headcount(atHome) > 0 ? (
            <TroopList troops={atHome} kit={kit} />
          ) : (
            <p className="text-muted">{t("nobody")}</p>
          )}
          {headcount(travelling) > 0 && (
            <Link href="/world/movements" className="link self-start text-sm">
              {t("travelling", { count: headcount(travelling) })}
            </Link>
          )}
        </div>
        <Figures figures={figures} className="grid-cols-2 content-start gap-x-6 sm:grid-cols-4" />
      </div>
      {shortList(hoarse).map(({ id, troops, backAt }) => (
        <div key={id} className="flex flex-wrap items-center gap-x-4 border-t bg-sunken/50 px-3 py-1.5 sm:px-4">
          <p className="text-sm font-bold">{t.rich("hoarse", { time: () => <Countdown until={backAt} /> })}</p>
          <TroopList troops={troops} kit={kit} />
        </div>
      ))}
    </Panel>
  );
}
