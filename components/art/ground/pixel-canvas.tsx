"use client";

import clsx from "clsx";
import { type ReactElement, useEffect, useRef } from "react";
import type { ArtProps } from "../pixel-image";
import type { Pixels } from "../pixels";

interface PixelCanvasProps extends ArtProps {
  width: number;
  height: number;
  /** Called in the browser, and again whenever it changes. */
  draw: () => Pixels;
}

/** For art too detailed to send as paths. */
export function PixelCanvas({ width, height, draw, scale = 1, className }: PixelCanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pixels = draw();
    canvas.current?.getContext("2d")?.putImageData(new ImageData(pixels.data, pixels.width, pixels.height), 0, 0);
  }, [draw]);
  const style = scale > 1 ? { width: width * Math.round(scale) } : undefined;
  return (
    <canvas ref={canvas} aria-hidden {...{ width, height, style }} className={clsx("pixelated shrink-0", className)} />
  );
}
