import type { ReactElement, ReactNode } from "react";
import { Recent } from "@/lib/platform/rules/recent";
import { hex } from "./palette";
import type { Pixels } from "./pixels";

const OPAQUE = 255;

/** One path a colour, made of that colour's horizontal runs. */
function pathsOf(pixels: Pixels): ReactElement[] {
  const runs = new Map<number, string[]>();
  const colourAt = (x: number, y: number): number => {
    const alpha = pixels.alphaAt(x, y);
    return alpha && pixels.rgbAt(x, y) * 256 + alpha;
  };
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0, run = 1; x < pixels.width; x += run, run = 1) {
      const colour = colourAt(x, y);
      if (!colour) continue;
      while (colourAt(x + run, y) === colour) run++;
      const own = runs.get(colour) ?? [];
      if (own.push(`M${x} ${y}.5h${run}`) === 1) runs.set(colour, own);
    }
  return [...runs].map(([colour, own]) => {
    const alpha = colour % 256;
    const stroke = hex(Math.floor(colour / 256)) + (alpha === OPAQUE ? "" : alpha.toString(16));
    return <path key={stroke} stroke={stroke} d={own.join("")} />;
  });
}

export function PixelPaths({ pixels }: { pixels: Pixels }): ReactElement[] {
  return pathsOf(pixels);
}

export interface ArtProps {
  /** Screen pixels to one drawn pixel: a whole number. */
  scale?: number;
  className?: string;
}

interface PixelFrameProps extends ArtProps {
  width: number;
  height: number;
  children: ReactNode;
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

interface Tracing {
  readonly width: number;
  readonly height: number;
  readonly paths: ReactElement[];
}

const trace = (pixels: Pixels): Tracing => ({ width: pixels.width, height: pixels.height, paths: pathsOf(pixels) });
const drawn = new Recent<Tracing>(3000);

/** For pictures that come by the dozen: `draw` is called only if none has been drawn from the same `recipe` lately. */
export function KeptImage({
  recipe,
  draw,
  ...props
}: ArtProps & { recipe: unknown[]; draw: () => Pixels }): ReactElement {
  const key = JSON.stringify(recipe);
  const { paths, ...size } = drawn.get(key) ?? drawn.set(key, trace(draw()));
  return (
    <PixelFrame {...size} {...props}>
      {paths}
    </PixelFrame>
  );
}
