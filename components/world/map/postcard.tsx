import { type ReactNode, useEffect, useRef } from "react";
import { CELL } from "@/components/art/world/country";
import { layCountry } from "@/components/art/world/picture";
import type { Cell } from "@/lib/world/rules/map/cells";
import { builtAmong } from "../canvas/land";
import { putPiece } from "../canvas/pieces";
import type { Place } from "../views";

interface PostcardProps {
  cell: Cell;
  place: Place | null;
  /** In art pixels, each shown as `scale` screen pixels. The middle is kept when the box is narrower. */
  width: number;
  height: number;
  scale: number;
  /** How far below the middle the cell lies, for something tall. */
  drop: number;
}

/** A view of one cell and the land around it. */
export function Postcard({ cell: { x, y }, place, width, height, scale, drop }: PostcardProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const [across, down] = [Math.ceil(width / CELL / 2) + 2, Math.ceil(height / CELL / 2) + 2];
    context.setTransform(1, 0, 0, 1, width / 2 - x * CELL, height / 2 + y * CELL + drop);
    const around = { left: x - across, right: x + across, top: -y - down, bottom: -y + down };
    layCountry(around, builtAmong(place ? [place] : []), (piece, left, top) => putPiece(context, piece, left, top));
  }, [x, y, place, width, height, drop]);
  return (
    <canvas
      ref={canvas}
      aria-hidden
      {...{ width, height }}
      style={{ width: width * scale, height: height * scale }}
      className="pixelated absolute top-1/2 left-1/2 max-w-none -translate-1/2"
    />
  );
}
