import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { Button } from "@/components/ui/button";
import { TIER_TERMS } from "@/lib/cards/rules/balance";
import type { Kit } from "@/lib/clubs/rules/kit";
import { fullName } from "@/lib/squad/rules/names";
import { TIER_NAMES } from "@/lib/squad/rules/tiers";
import { TierBadge } from "../tier-badge";
import type { Pile } from "./piles";

interface PileRowProps {
  pile: Pile;
  kit: Kit;
  picked: number;
  onPick: (count: number) => void;
}

/** A long list is drawn again at every pick. */
const KeptPortrait = memo(Portrait);

export function PileRow({ pile: { sticker, isFace, cardIds }, kit, picked, onPick }: PileRowProps): ReactNode {
  const [t, squad] = [useTranslations("cards"), useTranslations("squad")];
  const { playerId, tier, position, rating } = sticker;
  const words = { name: fullName(sticker), tier: t(`tiers.${TIER_NAMES[tier]}`) };
  return (
    <li
      className={clsx("flex items-center gap-2 border-b px-2 py-1.5 sm:gap-3 sm:px-4", picked > 0 && "bg-ochre-soft")}
    >
      <KeptPortrait
        playerId={playerId}
        kit={kit}
        tier={tier}
        scale={2}
        className="rounded-sm bg-sea-soft max-sm:size-8"
      />
      <div className="min-w-0 grow text-sm">
        <p className="truncate font-extrabold">{words.name}</p>
        <p className="text-muted">
          <TierBadge tier={tier} /> {t(isFace ? "opening.newFace" : "opening.copy")} · {squad(`short.${position}`)}{" "}
          {rating} · {t("recycle.each", { points: TIER_TERMS[tier].pulp })}
        </p>
      </div>
      <Button
        variant="secondary"
        size="sm"
        icon="minus"
        aria-label={t("recycle.fewer", words)}
        aria-disabled={picked === 0}
        onClick={() => onPick(Math.max(0, picked - 1))}
      />
      <output className="min-w-8 shrink-0 text-center text-sm font-extrabold">
        {picked}/{cardIds.length}
      </output>
      <Button
        variant="secondary"
        size="sm"
        icon="plus"
        aria-label={t("recycle.more", words)}
        aria-disabled={picked === cardIds.length}
        onClick={() => onPick(Math.min(cardIds.length, picked + 1))}
      />
    </li>
  );
}
