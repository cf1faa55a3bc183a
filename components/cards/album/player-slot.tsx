import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CARDS_A_FUSION } from "@/lib/cards/rules/balance";
import type { Kit } from "@/lib/clubs/rules/kit";
import { TIER_GAINS } from "@/lib/squad/rules/balance";
import { TIER_NAMES, tierAbove } from "@/lib/squad/rules/tiers";
import { ExperienceMeter } from "../experience-bar";
import { TierBadge } from "../tier-badge";
import type { AlbumPlayer } from "../views";
import { readyStack, stacksOf } from "./arrange";
import { FuseButton } from "./fuse-button";
import type { Fused } from "./fusion";
import { Slot } from "./slot";

interface PlayerProps {
  player: AlbumPlayer;
  onFused: (fused: Fused) => void;
}

function Details({ player, onFused }: PlayerProps): ReactNode {
  const t = useTranslations("cards");
  const { playerId, tier, experience } = player;
  const [stacks, next] = [stacksOf(player), tierAbove(tier)];
  const held = stacks.find((stack) => stack.tier === tier)?.spares.length ?? 0;
  return (
    <>
      <p>
        <TierBadge tier={tier} /> {tier > 1 && t("player.faster", { share: (tier - 1) * TIER_GAINS.fasterATier })}
      </p>
      <div className="w-full">
        <h3 className="text-xl">{t("experience.label")}</h3>
        <ExperienceMeter tier={tier} experience={experience} />
        <p className="mt-1 text-sm text-muted">{t("experience.text", { match: TIER_GAINS.fullMatch })}</p>
      </div>
      <div className="w-full">
        <h3 className="text-xl">{t("player.spares")}</h3>
        <p className="text-sm text-muted">
          {next
            ? t("player.toRise", {
                tier: t(`tiers.${TIER_NAMES[next]}`),
                from: t(`tiers.${TIER_NAMES[tier]}`),
                needed: CARDS_A_FUSION - 1,
                held,
              })
            : t("errors.topTier")}
        </p>
        <ul>
          {stacks.map((stack) => (
            <li key={stack.tier} className="flex min-h-12 items-center gap-3 border-b py-1.5">
              <span className="w-28 shrink-0 font-extrabold">
                <TierBadge tier={stack.tier} /> ×{stack.spares.length}
              </span>
              <FuseButton player={player} stack={stack} onFused={onFused} />
            </li>
          ))}
        </ul>
      </div>
      <PlayerSheet
        playerId={playerId}
        trigger={
          <Button variant="secondary" size="sm" icon="person">
            {t(player.onTrial ? "player.trialSheet" : "player.sheet")}
          </Button>
        }
      />
    </>
  );
}

export function PlayerSlot({ player, kit, onFused }: PlayerProps & { kit: Kit }): ReactNode {
  const [t, squad] = [useTranslations("cards.player"), useTranslations("squad")];
  const [stacks, ready] = [stacksOf(player), readyStack(player)];
  return (
    <Slot sticker={player} kit={kit} details={<Details player={player} onFused={onFused} />}>
      <ExperienceMeter tier={player.tier} experience={player.experience} />
      <span className="flex flex-wrap justify-center gap-1 empty:hidden">
        {player.onTrial && <Badge tone="ochre">{squad("onTrial")}</Badge>}
        {stacks.map(({ tier, spares }) => (
          <TierBadge key={tier} tier={tier}>
            +{spares.length}
          </TierBadge>
        ))}
      </span>
      {ready ? (
        <FuseButton player={player} stack={ready} onFused={onFused} />
      ) : (
        stacks.some(({ fusion }) => fusion) && (
          <span className="text-xs font-bold text-clay">{t("needsExperience")}</span>
        )
      )}
    </Slot>
  );
}
