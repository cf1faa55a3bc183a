import clsx from "clsx";
import type { ReactNode } from "react";
import { ICON_PATHS, type IconName } from "./icon-maps";

interface IconProps {
  name: IconName;
  /** Screen pixels to each of the icon's twelve. */
  scale?: 1 | 2 | 3 | 4;
  className?: string;
}

/** Decoration in the colour of the text around it. The words beside it carry the meaning. */
export function Icon({ name, scale = 1, className }: IconProps): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 12 12"
      width={12 * scale}
      height={12 * scale}
      shapeRendering="crispEdges"
      className={clsx("inline-block shrink-0 fill-current", className)}
    >
      <path d={ICON_PATHS.get(name)} />
    </svg>
  );
}
