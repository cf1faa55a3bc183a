import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { CARD, drawCardBack, drawCardFrame } from "@/components/art/cards/frame";
import { drawSitter } from "@/components/art/cards/sitter";
import { PixelPaths } from "@/components/art/pixel-image";
import { Stars } from "@/components/ui/stars";
import type { Sticker } from "@/lib/cards/rules/sticker";
import type { Kit } from "@/lib/clubs/rules/kit";
import { stars } from "@/lib/squad/rules/ratings";
import { TIER_NAMES, TIERS } from "@/lib/squad/rules/tiers";
import styles from "./card.module.css";

/** The frames that every card refers to. A page that shows cards has this once. */
export const CardFrames = memo(function CardFrames(): ReactNode {
  return (
    <svg aria-hidden width={0} height={0} className="absolute">
      <defs>
        {TIERS.map((tier) => (
          <g key={tier} id={`card-${tier}`}>
            <PixelPaths pixels={drawCardFrame(tier)} />
          </g>
        ))}
        <g id="card-back">
          <PixelPaths pixels={drawCardBack()} />
        </g>
      </defs>
    </svg>
  );
});

function Picture({ frame, children }: { frame: number | "back"; children?: ReactNode }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${CARD.width} ${CARD.height}`}
      shapeRendering="crispEdges"
      className={styles.picture}
    >
      <use href={`#card-${frame}`} />
      {children}
    </svg>
  );
}

const Sitter = memo(function Sitter(figure: Parameters<typeof drawSitter>[0]): ReactNode {
  return <PixelPaths pixels={drawSitter(figure)} />;
});

export function CardBack({ className }: { className?: string }): ReactNode {
  return (
    <span className={clsx(styles.card, className)}>
      <Picture frame="back" />
    </span>
  );
}

/** The small stars in the frame are its tier. The large ones under the name are how good he is. */
export function Card({ sticker, kit, className }: { sticker: Sticker; kit: Kit; className?: string }): ReactNode {
  const [t, squad] = [useTranslations("cards"), useTranslations("squad")];
  const { playerId, tier, firstName, lastName, position, rating } = sticker;
  const label = t("card", {
    name: `${firstName} ${lastName}`,
    tier: t(`tiers.${TIER_NAMES[tier]}`),
    position: squad(`positions.${position}`),
    rating,
  });
  return (
    <span role="img" aria-label={label} className={clsx(styles.card, className)}>
      <Picture frame={tier}>
        <Sitter playerId={playerId} kit={kit} tier={tier} isKeeper={position === "GK"} />
      </Picture>
      {tier >= 3 && <span className={styles.foil} style={{ animationDelay: `${(rating % 7) * 0.8}s` }} />}
      <span className={styles.rating}>{rating}</span>
      <span className={styles.position}>{squad(`short.${position}`)}</span>
      <span className={styles.plate}>
        <span className={styles.firstName}>{firstName}</span>
        <span className={styles.lastName}>{lastName}</span>
        <Stars value={stars(rating)} />
      </span>
    </span>
  );
}
