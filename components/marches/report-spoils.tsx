import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Amounts } from "@/components/ground/amounts";
import { Figures } from "@/components/supporters/figures";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { LOOT_SHARES } from "@/lib/duels/rules/play/balance";
import { isEmpty } from "@/lib/ground/rules/stock";
import type { Stock } from "@/lib/platform/rules/resources";
import type { Story } from "@/lib/world/rules/marches/report";

export function MatchPanel({ story: { match, site, working } }: { story: Story }): ReactNode {
  const [t, { data: own }] = [useTranslations("march.match"), useGameQuery("club.mine")];
  return (
    <Panel title={t("title")} icon="ball">
      {match.state === "none" ? (
        <p className="text-muted">{t(match.why)}</p>
      ) : (
        <div className="flex flex-col items-center gap-3">
          <p className="mown grid w-full grid-cols-[1fr_auto_1fr] items-center gap-3 rounded-sm px-3 py-2 text-center font-extrabold">
            <bdi className="wrap-anywhere">{site.name}</bdi>{" "}
            <span className="font-display text-4xl whitespace-nowrap">
              {match.state === "played" ? `${match.goals.defenders}–${match.goals.attackers}` : t("playing")}
            </span>{" "}
            <bdi className="wrap-anywhere">{match.team}</bdi>
          </p>
          <p className="text-sm text-muted">{t(`crowd.${working.winner}`)}</p>
          {(match.state === "played" || own?.id === site.id || own?.name === match.team) && (
            <ButtonLink variant="secondary" icon="play" href={`/duel/${match.duelId}`}>
              {t(match.state === "played" ? "replay" : "watch")}
            </ButtonLink>
          )}
        </div>
      )}
    </Panel>
  );
}

export function LootPanel({ story: { haul, match } }: { story: Story }): ReactNode {
  const [t, format] = [useTranslations("march.loot"), useFormatter()];
  const amounts = (stock: Stock): ReactNode => (isEmpty(stock) ? t("nothing") : <Amounts amounts={stock} />);
  return (
    <Panel title={t("title")} icon="snatch">
      {haul ? (
        <>
          <Figures
            className="grid-cols-2 gap-y-2 *:first:col-span-2"
            figures={[
              {
                label: t("pool"),
                value: amounts(haul.pool),
                explained: t("poolExplained", { halvings: haul.halvings }),
              },
              {
                label: t("share"),
                value: t("stars", { stars: haul.stars, share: LOOT_SHARES.at(haul.stars) ?? 0 }),
                explained: t("shareExplained"),
              },
              { label: t("carry"), value: format.number(haul.carry), explained: t("carryExplained") },
            ]}
          />
          <p className="mt-3 rounded-sm bg-ochre-soft px-3 py-2 text-lg">
            <span className="eyebrow block">{t("taken")}</span> {amounts(haul.taken)}
          </p>
        </>
      ) : (
        <p className="text-muted">{t(match.state === "playing" ? "setAside" : "none")}</p>
      )}
    </Panel>
  );
}
