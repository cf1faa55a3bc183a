import { GROUND } from "@/components/art/draw/pitch";
import { grain } from "@/components/art/draw/texture";
import { hex, PALETTE } from "@/components/art/palette";

const DROPS = 130;
/** Drawn pixels a second. */
const FALL = 190;

export function paintRain(context: CanvasRenderingContext2D, seconds: number): void {
  context.fillStyle = `${hex(PALETTE.night)}2e`;
  context.fillRect(0, 0, GROUND.width, GROUND.height);
  context.fillStyle = `${hex(PALETTE.haze)}99`;
  for (let drop = 0; drop < DROPS; drop++) {
    const fallen = grain(drop, 1) * GROUND.height + seconds * FALL * (0.8 + grain(drop, 2) * 0.4);
    const y = Math.floor(fallen % GROUND.height);
    const x = Math.floor(
      grain(drop, 3 + Math.floor(fallen / GROUND.height)) * (GROUND.width + GROUND.height / 4) - y / 4,
    );
    context.fillRect(x, y, 1, 3);
    context.fillRect(x - 1, y + 3, 1, 2);
  }
}
