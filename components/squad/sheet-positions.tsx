import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { POSITIONS, positionFit } from "@/lib/squad/rules/positions";
import { positionRating, type Rated } from "@/lib/squad/rules/ratings";
import { RatingStars } from "./rating-stars";

export function SheetPositions({ player }: { player: Rated }): ReactNode {
  const t = useTranslations("squad");
  const bestFirst = [...POSITIONS].sort((one, other) => positionRating(player, other) - positionRating(player, one));
  return (
    <ul className="gap-8 text-sm sm:columns-2">
      {bestFirst.map((position) => {
        const fit = positionFit(player, position);
        return (
          <li key={position} className="flex break-inside-avoid items-center justify-between gap-2 border-b py-0.5">
            <span className={clsx("leading-tight", fit === "foreign" ? "text-muted" : "font-extrabold")}>
              {t(`positions.${position}`)}
              <span className={clsx("block text-xs font-normal", fit === "natural" ? "text-pine" : "text-muted")}>
                {t(`fit.${fit}`)}
              </span>
            </span>
            <RatingStars player={player} position={position} />
          </li>
        );
      })}
    </ul>
  );
}
