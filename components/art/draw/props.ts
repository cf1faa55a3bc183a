import type { Random } from "@/lib/platform/rules/random";
import { BALLS, lettering, PROP_LEGEND, SPECTATORS } from "../maps/props";
import { type Colour, KIT_RAMPS, type Ramp } from "../palette";
import { type PixelMap, Pixels } from "../pixels";
import { looksOf } from "./looks";
import { grain } from "./texture";

export function drawProp(map: PixelMap): Pixels {
  return new Pixels((map[0]?.length ?? 0) + 2, map.length + 2).stamp(map, 1, 1, PROP_LEGEND).outlined();
}

/** Stands a sprite on the ground at (x, y), with its shadow to the left. */
export function place(scene: Pixels, sprite: Pixels, x: number, y: number): void {
  const reach = Math.ceil(sprite.width / 2);
  scene.shadow((mask) => mask.ellipse(x - sprite.height / 5, y - 1, reach + 1, 1.5 + reach / 6, "ink"));
  scene.draw(sprite, x - reach, y - sprite.height);
}

/** Two frames of spin for each of three sizes: the higher the ball, the larger. */
export function drawBalls(): Pixels[][] {
  return BALLS.map((frames) => frames.map(drawProp));
}

export function drawSpectator(random: Random): Pixels {
  const { skin, hair } = looksOf(String(random.next()));
  const [map, coat] = [random.pick(SPECTATORS), random.pick(Object.values(KIT_RAMPS))];
  const legend = {
    h: hair[1],
    s: skin[1],
    e: "ink",
    t: coat[1],
    p: random.pick<Colour>(["navy", "slate", "bark"]),
    b: "umber",
  } as const;
  return new Pixels(10, 16)
    .stamp(map, 1, 1, legend)
    .stamp(
      map.map((row) => row.slice(0, 2)),
      1,
      1,
      { t: coat[0] },
    )
    .outlined();
}

/** A local business's board, eleven pixels high. */
export function drawSign(text: string, board: Colour, ink: Colour): Pixels {
  const letters = lettering(text);
  const width = (letters[0]?.length ?? 0) + 6;
  return new Pixels(width + 2, 11).rect(1, 1, width, 9, board).stamp(letters, 4, 3, { "#": ink }).outlined();
}

/** The painted iron rail that every village ground has, standing on row `y`. */
export function drawRailing(scene: Pixels, left: number, right: number, y: number): void {
  scene.shadow((mask) => mask.line(left - 3, y + 1, right - 3, y + 1, "ink"));
  for (let x = left; x <= right; x += 16) scene.rect(x, y - 6, 1, 7, "stone").rect(x + 1, y - 6, 1, 7, "cream");
  scene.line(left, y - 7, right + 1, y - 7, (x) => (grain(x >> 1, y) < 0.06 ? "tan" : "cream"));
  scene.line(left, y - 6, right + 1, y - 6, "stone");
}

export function drawDugout(roof: Ramp): Pixels {
  return new Pixels(48, 24)
    .rect(2, 8, 44, 15, (x) => (x < 4 ? "linen" : x > 43 ? "cream" : "slate"))
    .rect(4, 8, 40, 2, "ink")
    .rect(4, 17, 40, 2, (_, y) => (y === 17 ? "tan" : "bark"))
    .rect(4, 21, 40, 2, "stone")
    .rect(1, 1, 46, 7, (x, y) => roof[y === 7 ? 0 : ((x % 3) as 0 | 1 | 2)])
    .outlined();
}
