import { drawGood } from "@/components/art/draw/goods";
import type { Ramp } from "@/components/art/palette";
import { pixelMap, Pixels } from "@/components/art/pixels";
import type { Good } from "@/lib/trading/rules/tables/tokens";

const RIMS: Record<Good, Ramp> = {
  turkey: ["garnet", "red", "peach"],
  coffee: ["navy", "sea", "haze"],
  corn: ["ochre", "gold", "cream"],
};
const THICKNESS = 2;

/** A stack of tokens, with the good's picture on the top one. */
export function drawStack(good: Good, count: number): Pixels {
  const [shade, base, face] = RIMS[good];
  const stack = new Pixels(22, 19 + count * THICKNESS);
  for (let drop = count * THICKNESS; drop > 0; drop--) {
    stack.ellipse(11, 9.5 + drop, 10, 8.5, (x) => (drop % THICKNESS === 0 ? shade : x % 6 === 2 ? face : base));
  }
  stack.ellipse(11, 9.5, 10, 8.5, base).ellipse(11, 9.5, 8.5, 7, face);
  return stack.draw(drawGood(good), 3, 1).outlined();
}

const HAND = pixelMap(`
  .......pp.......
  ....pp.sp.pp....
  ....sp.sp.sp....
  ....sp.sp.sp.pp.
  ....sp.sp.sp.sp.
  .pp.sppsppsp.sp.
  .sppsppppppppsp.
  ..sppppppppppp..
  ..tsppppppppps..
  ...tsspppppps...
  ....tsssssss....
  ....wwwwwwww....
  ...grrrrrrrrc...
  ...grrrrrrrrc...`);

export function drawHand(): Pixels {
  const legend = { p: "peach", s: "sand", t: "tan", w: "cream", g: "garnet", r: "red", c: "coral" } as const;
  return new Pixels(16, 16).stamp(HAND, 0, 1, legend).outlined();
}
