import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ICON_PATHS } from "./icon-maps";

const MOST_STARS = 5;
const [SIDE, STEP] = [12, 13];
const WIDTH = MOST_STARS * STEP - 1;

const starAt = (left: number): string =>
  ICON_PATHS.get("star")?.replaceAll(/(?<=M)\d+/g, (x) => String(Number(x) + left)) ?? "";
const ROW = Array.from({ length: MOST_STARS }, (_, index) => starAt(index * STEP)).join("");

/** From none to five, in halves. */
export function Stars({ value, scale = 1 }: { value: number; scale?: 1 | 2 }): ReactNode {
  const t = useTranslations("ui");
  const stars = Math.round(value * 2) / 2;
  return (
    <svg
      role="img"
      aria-label={t("stars", { stars })}
      viewBox={`0 0 ${WIDTH} ${SIDE}`}
      width={WIDTH * scale}
      height={SIDE * scale}
      shapeRendering="crispEdges"
      className="inline-block shrink-0 align-middle"
    >
      <path d={ROW} className="fill-line" />
      <svg width={Math.floor(stars * STEP)}>
        <path d={ROW} className="fill-[light-dark(#b87400,#f7c244)]" />
      </svg>
    </svg>
  );
}
