import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amounts } from "@/components/ground/amounts";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import { RANKED_AWAY_DAYS } from "@/lib/duels/rules/ladder/balance";
import { POOL, REAL_LOOT, SHIELD, TROPHIES } from "@/lib/duels/rules/play/balance";
import { lootOf } from "@/lib/duels/rules/play/pool";
import { isEmpty, NO_STOCK, totalOf } from "@/lib/ground/rules/stock";
import type { Stock } from "@/lib/platform/rules/resources";
import { HOUR } from "@/lib/platform/rules/time";
import { StarStickers } from "./duel-stars";
import type { Bill, Result } from "./views";

const SHIELD_FIGURES = { ...REAL_LOOT, least: SHIELD.least / HOUR, most: SHIELD.most / HOUR };

function Line({
  name,
  help,
  note,
  children,
}: {
  name: string;
  help: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 border-b py-1.5 last:border-b-0">
      <dt className="font-bold">
        <Explain text={help}>{name}</Explain>
      </dt>
      <dd className="flex items-center gap-1.5 font-extrabold">{children}</dd>
      {note && <dd className="w-full text-sm text-muted">{note}</dd>}
    </div>
  );
}

/** Every figure of what a duel gave and took. */
export function Spoils({ duel, result }: { duel: Bill; result: Result }): ReactNode {
  const t = useTranslations("duel.spoils");
  const { side, teams, pool, halvings, carry, realLoot } = duel;
  const { stars, loot, gate, shieldHours: hours } = result;
  const amounts = (stock: Stock): ReactNode => (isEmpty(stock) ? t("nothing") : <Amounts amounts={stock} />);
  const wasTooHeavy = totalOf(lootOf(pool, stars, null)) > (carry ?? totalOf(loot));
  const { attack, defence, mostForRating: most } = TROPHIES;
  return (
    <Panel title={t("title")} icon="trophy">
      <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
        <div className="flex flex-col gap-3">
          <h3 className="eyebrow text-clay">{t("starsFor", { club: teams.away.name })}</h3>
          <StarStickers stars={stars} />
        </div>
        <dl className="self-center">
          <Line
            name={t("pool")}
            help={t("poolHelp")}
            note={halvings > 0 && t("halved", { times: halvings, hours: POOL.halvedFor / HOUR })}
          >
            {amounts(pool)}
          </Line>
          <Line
            name={t(side === "away" ? "won" : "lost")}
            help={t("lootHelp")}
            note={wasTooHeavy && (carry === null ? duel.kind === "challenge" && t("purse") : t("carry", { carry }))}
          >
            {amounts(loot)}
          </Line>
          <Line
            name={t("trophies")}
            help={t("trophiesHelp", { two: attack[2], three: attack[3], defence, most })}
            note={!result.ranked[side] && t("unranked", { side, max: RANKED_AWAY_DAYS })}
          >
            <Icon name="trophy" className="text-ochre" />
            {result.trophies[side] > 0 ? `+${result.trophies[side]}` : 0}
          </Line>
          {side === "home" && (
            <Line name={t("gate")} help={t("gateHelp")} note={result.coached.home && t("doubled")}>
              {amounts({ ...NO_STOCK, gold: gate })}
            </Line>
          )}
          {side === "home" && stars > 1 && hours === 0 && (
            <Line name={t("shield")} help={t("shieldHelp", SHIELD_FIGURES)} note={t("tooLittle", { realLoot })}>
              {t("noShield")}
            </Line>
          )}
          {hours > 0 && (
            <Line
              name={t("shield")}
              help={t("shieldHelp", SHIELD_FIGURES)}
              note={t(side === "home" ? "shieldOurs" : "shieldTheirs")}
            >
              <Icon name="shield" className="text-sea" />
              {t("hours", { hours })}
            </Line>
          )}
        </dl>
      </div>
    </Panel>
  );
}
