"use client";

import { type ReactElement, useCallback } from "react";
import type { TileKind } from "@/lib/ground/rules/tiles";
import type { ArtProps } from "../pixel-image";
import { Pixels } from "../pixels";
import { PixelCanvas } from "./pixel-canvas";
import { TILE } from "./sprite";
import { drawTerrain } from "./terrain";

const VERGE = 8;
const SIDE = TILE + VERGE * 2;

function drawSwatch(kind: TileKind): Pixels {
  const area = { column: 0, row: 0, columns: 3, rows: 3 };
  const lawn = drawTerrain((column, row) => (column === 1 && row === 1 ? kind : "grass"), area);
  return new Pixels(SIDE, SIDE).draw(lawn, VERGE - TILE, VERGE - TILE);
}

/** One tile in a verge of grass: 48 × 48 pixels at scale 1. */
export function TilePicture({ kind, ...art }: ArtProps & { kind: TileKind }): ReactElement {
  const draw = useCallback(() => drawSwatch(kind), [kind]);
  return <PixelCanvas width={SIDE} height={SIDE} draw={draw} {...art} />;
}
