import type { ReactElement } from "react";
import { hex } from "./palette";
import type { Pixels } from "./pixels";

/** One path a colour, made of that colour's horizontal runs. */
export function PixelPaths({ pixels }: { pixels: Pixels }): ReactElement[] {
  const paths = new Map<string, string>();
  const colourAt = (x: number, y: number): string | undefined => {
    const alpha = pixels.alphaAt(x, y);
    return alpha === 0 ? undefined : hex(pixels.rgbAt(x, y)) + (alpha === 255 ? "" : alpha.toString(16));
  };
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0, run = 1; x < pixels.width; x += run, run = 1) {
      const colour = colourAt(x, y);
      if (!colour) continue;
      while (colourAt(x + run, y) === colour) run++;
      paths.set(colour, `${paths.get(colour) ?? ""}M${x} ${y}.5h${run}`);
    }
  return [...paths].map(([colour, path]) => <path key={colour} stroke={colour} d={path} />);
}

export interface ArtProps {
  /** Screen pixels to one drawn pixel: a whole number. */
  scale?: number;
  className?: string;
}

interface PixelFrameProps extends ArtProps {
  width: number;
  height: number;
  children: ReactElement;
}

/** Art always stands beside its name, so screen readers skip it. */
export function PixelFrame({ width, height, scale = 1, className, children }: PixelFrameProps): ReactElement {
  const wholeScale = Math.max(1, Math.round(scale));
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${width} ${height}`}
      width={width * wholeScale}
      height={height * wholeScale}
      shapeRendering="crispEdges"
      className={className}
      style={{ flexShrink: 0 }}
    >
      {children}
    </svg>
  );
}

export function PixelImage({ pixels, ...props }: ArtProps & { pixels: Pixels }): ReactElement {
  return (
    <PixelFrame width={pixels.width} height={pixels.height} {...props}>
      <PixelPaths pixels={pixels} />
    </PixelFrame>
  );
}
