import { memo, type ReactNode } from "react";
import { PixelPaths } from "@/components/art/pixel-image";
import type { Pixels } from "@/components/art/pixels";
import type { Good } from "@/lib/trading/rules/tables/tokens";
import { drawStack } from "./art/pieces";
import { px } from "./places";

/** Art at the scale of the room around it. */
export const Sprite = memo(function Sprite({ pixels, className }: { pixels: Pixels; className?: string }): ReactNode {
  const { width, height } = pixels;
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${width} ${height}`}
      shapeRendering="crispEdges"
      className={className}
      style={{ width: px(width), height: px(height) }}
    >
      <PixelPaths pixels={pixels} />
    </svg>
  );
});

export const Stack = memo(function Stack({ good, count }: { good: Good; count: number }): ReactNode {
  return <Sprite pixels={drawStack(good, count)} />;
});
