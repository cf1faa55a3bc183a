import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TierBadge } from "@/components/cards/tier-badge";
import { Badge } from "@/components/ui/badge";
import { takeFocus } from "@/components/ui/take-focus";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { bestPosition } from "@/lib/squad/rules/ratings";
import { AbsenceBadge } from "./absence-badge";
import { PlayerPhoto } from "./player-photo";
import { RatingStars } from "./rating-stars";

export function SheetProfile({ player, kit }: { player: SquadPlayer; kit: Kit }): ReactNode {
  const t = useTranslations("squad");
  const best = bestPosition(player).position;
  const positions = [player.position, ...player.secondaryPositions].map((position) => t(`positions.${position}`));
  return (
    // It takes the focus as the sheet opens. The stars would otherwise, and cover him with their explanation.
    <div
      ref={takeFocus}
      tabIndex={-1}
      className="grid grid-cols-[auto_1fr] items-start gap-x-4 gap-y-3 outline-none sm:grid-cols-[auto_1fr_1fr]"
    >
      <div className="sticker w-28 -rotate-2">
        <PlayerPhoto player={player} kit={kit} />
      </div>
      <div className="min-w-0 text-sm">
        {player.nickname && <p className="text-lg font-extrabold wrap-anywhere text-clay">«{player.nickname}»</p>}
        <RatingStars player={player} position={best} scale={2} />
        <p className="mt-1 font-extrabold">{positions.join(" · ")}</p>
        {best !== player.position && <p>{t("sheet.bestAs", { position: t(`positions.${best}`).toLowerCase() })}</p>}
        <p className="text-muted">
          {t("age", { age: player.age })} · {t(`feet.${player.foot}`)} · {t(`jobs.${player.job}`)}
        </p>
      </div>
      <div className="text-sm max-sm:col-span-2">
        <p className="flex flex-wrap gap-1">
          {player.tier > 1 && <TierBadge tier={player.tier} />}
          <AbsenceBadge life={player.life} />
          <Badge tone="pine">{t(`archetypes.${player.archetype}`)}</Badge>
          {player.traits.map((trait) => (
            <Badge key={trait} tone="sea">
              {t(`traits.${trait}`)}
            </Badge>
          ))}
        </p>
        <p className="mt-2 border-l-4 border-sun pl-2">
          <strong className="block">{t(`personalities.${player.personality}.name`)}</strong>
          {t(`personalities.${player.personality}.story`)}
        </p>
      </div>
    </div>
  );
}
