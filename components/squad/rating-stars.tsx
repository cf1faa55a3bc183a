import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Stars } from "@/components/ui/stars";
import { FIT_MODIFIER, positionFit, type Position } from "@/lib/squad/rules/positions";
import { HALF_STAR_STEPS, positionRating, stars, type Rated } from "@/lib/squad/rules/ratings";
import { weighedBy } from "@/lib/squad/rules/weights";

interface RatingStarsProps {
  player: Rated;
  position: Position;
  scale?: 1 | 2;
}

const ATTRIBUTES_NAMED = 3;

/** A player's stars in a position, which tell how they were worked out. */
export function RatingStars({ player, position, scale }: RatingStarsProps): ReactNode {
  const t = useTranslations("squad");
  const format = useFormatter();
  const [rating, fit] = [positionRating(player, position), positionFit(player, position)];
  const heaviest = weighedBy(position).slice(0, ATTRIBUTES_NAMED);
  const attributes = format.list(heaviest.map(({ attribute }) => t(`attributes.${attribute}`).toLowerCase()));
  const modifier = format.number(FIT_MODIFIER[fit], { signDisplay: "always" });
  const text = [
    t("rating.explain", { position: t(`positions.${position}`), rating: Math.floor(rating), attributes }),
    t("rating.fit", { fit: t(`fit.${fit}`), modifier }),
    t("rating.scale", { first: Math.min(...HALF_STAR_STEPS), last: Math.max(...HALF_STAR_STEPS) }),
  ];
  return (
    <Explain plain text={text.join(" ")} className="gap-1.5 font-extrabold">
      <Stars value={stars(rating)} scale={scale} />
      {Math.floor(rating)}
    </Explain>
  );
}
