import type { Sprite } from "@/components/art/ground/sprite";
import { CELL } from "@/components/art/world/country";
import { drawFarCountry, FAR_CELL } from "@/components/art/world/far";
import { type Built, layCountry } from "@/components/art/world/picture";
import type { Camera } from "@/components/ground/scene/camera";
import { REGION_SIDE } from "@/lib/world/rules/map/balance";
import { cellKey } from "@/lib/world/rules/map/cells";
import type { Place } from "../views";
import { putPiece } from "./pieces";
import { isFar, windowOf } from "./sight";

export function builtAmong(places: readonly Place[]): Map<string, Built> {
  return new Map(
    places.flatMap(({ kind, club, ground, ...cell }) =>
      club && ground
        ? [
            [
              cellKey(cell),
              { kind: kind === "home" ? kind : "satellite", population: ground.population, kit: club.kit },
            ] as const,
          ]
        : [],
    ),
  );
}

function paintFar(context: CanvasRenderingContext2D, camera: Camera): void {
  const { left, top, right, bottom } = windowOf(camera, 1);
  const first = (cell: number): number => Math.floor(cell / REGION_SIDE) * REGION_SIDE;
  context.translate(-CELL / 2, -CELL / 2);
  context.scale(CELL / FAR_CELL, CELL / FAR_CELL);
  for (let row = first(top); row <= bottom; row += REGION_SIDE)
    for (let column = first(left); column <= right; column += REGION_SIDE) {
      const draw = (): Sprite => ({
        pixels: drawFarCountry(column, row),
        anchorX: 0,
        anchorY: 0,
      });
      putPiece(context, { name: `far${[column, row]}`, draw }, column * FAR_CELL, row * FAR_CELL);
    }
}

export function paintLand(context: CanvasRenderingContext2D, camera: Camera, places: readonly Place[]): void {
  const { left, top } = camera.frame;
  const scale = camera.zoom * devicePixelRatio;
  context.setTransform(scale, 0, 0, scale, Math.round(-left * scale), Math.round(-top * scale));
  context.imageSmoothingEnabled = scale < 1 && !isFar(camera);
  if (isFar(camera)) paintFar(context, camera);
  else layCountry(windowOf(camera), builtAmong(places), (piece, x, y) => putPiece(context, piece, x, y));
}
