import type { Random } from "@/lib/platform/rules/random";
import { type Colour } from "../palette";
import { Pixels } from "../pixels";
import { grain } from "./texture";

const NEEDLES: readonly Colour[] = ["forest", "pine", "pine", "grass", "lime"];

function drawClump(tree: Pixels, centreX: number, centreY: number, radiusX: number, radiusY: number): void {
  tree.ellipse(centreX, centreY, radiusX, radiusY, (x, y) => {
    const light = ((x - centreX) / radiusX) * 0.45 - ((y - centreY) / radiusY) * 0.9 + grain(x >> 1, y) * 0.7;
    return NEEDLES[Math.max(0, Math.min(4, Math.round(1.2 + light * 1.7)))];
  });
}

/** A stone pine: a leaning trunk under a flat crown. */
export function drawPine(random: Random, height: number): Pixels {
  const width = Math.round(height * 0.95);
  const [middle, lean] = [Math.floor(width / 2), random.int(-3, 3)];
  const tree = new Pixels(width, height);
  const fork = Math.round(height * 0.55);
  (["umber", "bark", "tan"] as const).forEach((colour, offset) => {
    tree.line(middle + offset - 1, height - 2, middle + lean + offset - 1, fork, colour);
    for (const side of [-1, 1])
      if (offset < 2)
        tree.line(
          middle + lean + offset,
          fork,
          middle + side * Math.round(width / 5) + offset,
          Math.round(height / 3),
          colour,
        );
  });
  const clumps = [
    [0.38, 0.17],
    [0.6, 0.16],
    [0.22, 0.3],
    [0.78, 0.29],
    [0.42, 0.32],
    [0.6, 0.34],
  ] as const;
  for (const [x, y] of clumps)
    drawClump(tree, x * width + random.int(-1, 1), y * height + random.int(0, 1), width * 0.165, height * 0.125);
  return tree.outlined();
}

export function drawCypress(height: number): Pixels {
  const tree = new Pixels(12, height).rect(5, height - 5, 2, 4, "bark");
  for (let y = 4; y < height - 6; y += 3) drawClump(tree, 6, y, Math.min(4.6, 1 + y / 4.5), 3.4);
  return tree.outlined();
}

export function drawBush(width: number): Pixels {
  const bush = new Pixels(width, 12);
  for (let x = 6; x <= width - 6; x += 4) drawClump(bush, x, 6 + (x % 8 === 2 ? -1 : 1), 4.6, 4);
  return bush.outlined();
}
