import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PlayerSticker } from "@/components/squad/player-sticker";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import type { View } from "@/lib/game/types";
import { bestPosition } from "@/lib/squad/rules/ratings";
import { eligible } from "@/lib/squad/rules/selection";

/** A narrow panel shows only the first three. */
const SHOWN = 8;

/** The best marks among the season's regulars, or the best ratings until a match has been played. */
export function BestPlayers({ squad, season }: { squad: View<"squad.players">; season: number }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const entries = eligible(squad.players).map((player) => ({
    player,
    record: player.records.find((record) => record.season === season),
  }));
  const mostMinutes = Math.max(...entries.map(({ record }) => record?.minutes ?? 0));
  const merit = ({ player, record }: (typeof entries)[number]): number => record?.rating ?? bestPosition(player).rating;
  const best = entries
    .filter(({ record }) => (record?.minutes ?? 0) >= mostMinutes / 2)
    .sort((one, other) => merit(other) - merit(one))
    .slice(0, SHOWN);
  return (
    <Panel
      className="@container"
      icon="star"
      title={t(mostMinutes > 0 ? "career.best.title" : "career.best.titleBefore")}
    >
      <ul className="mx-auto mb-3 grid max-w-sm grid-cols-3 gap-2.5 @2xl:max-w-none @2xl:grid-cols-4 @4xl:grid-cols-8">
        {best.map(({ player, record }) => {
          const rating = format.number(record?.rating ?? 0, { maximumFractionDigits: 1 });
          const caption = record
            ? t("career.best.line", { rating, goals: record.goals })
            : t(`squad.archetypes.${player.archetype}`);
          return (
            <li key={player.id} className="min-w-0 @max-2xl:nth-[n+4]:hidden">
              <PlayerSticker player={player} kit={squad.kit} caption={caption} />
            </li>
          );
        })}
      </ul>
      <Link href="/club/squad" className="link">
        {t("career.best.all")}
      </Link>
    </Panel>
  );
}
