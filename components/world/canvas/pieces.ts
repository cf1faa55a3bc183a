import { toCanvas } from "@/components/art/canvas";
import type { Piece } from "@/components/art/world/picture";

interface Drawn {
  readonly canvas: HTMLCanvasElement;
  readonly anchorX: number;
  readonly anchorY: number;
}

/** Enough for the most crowded view. A long wander past many kits starts afresh. */
const MOST_KEPT = 1500;
const drawn = new Map<string, Drawn>();

export function putPiece(context: CanvasRenderingContext2D, piece: Piece, x: number, y: number): void {
  let sprite = drawn.get(piece.name);
  if (!sprite) {
    const { pixels, anchorX, anchorY } = piece.draw();
    if (drawn.size >= MOST_KEPT) drawn.clear();
    drawn.set(piece.name, (sprite = { canvas: toCanvas(pixels), anchorX, anchorY }));
  }
  context.drawImage(sprite.canvas, x - sprite.anchorX, y - sprite.anchorY);
}
