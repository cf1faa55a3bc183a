import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "./icon";

const MOST_STARS = 5;

/** From none to five, in halves. */
export function Stars({ value, scale = 1 }: { value: number; scale?: 1 | 2 }): ReactNode {
  const t = useTranslations("ui");
  const stars = Math.round(value * 2) / 2;
  return (
    <span role="img" aria-label={t("stars", { stars })} className="inline-flex gap-px align-middle">
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} className="relative flex">
          <Icon name="star" scale={scale} className="text-line" />
          {stars > index && (
            <span className="absolute flex overflow-hidden" style={{ width: `${Math.min(1, stars - index) * 100}%` }}>
              <Icon name="star" scale={scale} className="text-[light-dark(#b87400,#f7c244)]" />
            </span>
          )}
        </span>
      ))}
    </span>
  );
}
