import type { Kit } from "@/lib/clubs/rules/kit";
import { grain } from "../draw/texture";
import { townsperson } from "./kit/crowd";
import { CONCRETE, GREEN, IRON, WOOD } from "./kit/materials";
import { sign } from "./kit/openings";
import { flowerbed, hedge } from "./kit/plants";
import { bunting, type Colours, coloursOf, fairyLights, picture, scatter } from "./kit/props";
import { pitchedRoof, tiles } from "./kit/roofs";
import type { Sketch } from "./kit/sketch";
import { planks, post, rubble, wall, wrap } from "./kit/walls";
import { standing } from "./scenery";
import { type Scenery, TILE } from "./sprite";

type Painter = (sketch: Sketch, variant: number, colours: Colours) => void;
const HALF = TILE / 2;

/** What lines a path, each with the room that it takes. Dirt tracks get the rough ones. */
const FURNITURE = {
  stoneWall: [
    40,
    20,
    (sketch, variant) => {
      for (let x = -HALF; x < HALF; x++) {
        const height = 9 + Math.floor(grain(x >> 2, variant) * 3) - Number(wrap(x, 4) === 0);
        const isMossy = (y: number): boolean => y < 2 - height && grain(x >> 1, variant) < 0.3;
        sketch.rect(x, -height, 1, height, (_, y) => (isMossy(y) ? "lime" : rubble(x + variant * TILE, y)));
      }
      sketch.shade(-HALF, -2, TILE, 2).stand(0, 8);
    },
  ],
  railFence: [
    40,
    22,
    (sketch, variant, colours) => {
      sketch.line(-HALF, -10, HALF, -10 + (variant % 2), "sand").line(-HALF, -9, HALF, -9 + (variant % 2), "bark");
      sketch.rect(-HALF, -5, TILE, 1, "tan").stand(0);
      for (const x of [-10, 7]) post(sketch, x, 0, 13, WOOD, 3);
      if (variant === 2)
        picture(sketch, ["1133113", "2244224", "11.....", "33.....", "22....."], 0, -6, colours).hang(0);
    },
  ],
  hedge: [44, 18, (sketch) => hedge(sketch, -HALF - 2, 0, TILE + 4)],
  flowerbed: [36, 20, (sketch, variant) => flowerbed(sketch, -14, 0, 28, variant)],
  bench: [
    40,
    26,
    (sketch, variant, colours) => {
      scatter(sketch, [["bench", 0, 0], variant === 1 ? ["bicycle", 8, 2] : ["pot", 14, 0]]);
      if (variant !== 1) townsperson(sketch, variant * 3 - 4, 0, colours, 13).hang(0);
    },
  ],
  lantern: [
    30,
    48,
    (sketch) => {
      post(sketch, -1, 0, 30, WOOD, 3);
      picture(sketch, ["...g...", ".pgggG.", "ppgggGG", ".ywwwy.", ".ywwwy.", "..yyy..", "..ddd.."], 0, -29);
      sketch.glow(-2, -33, 5, 3, "cream").hang(0).lamp(0, 0, 52).lamp(0, -32, 13, "halo");
      scatter(sketch, [["geranium", 4, 1]]);
    },
  ],
  bunting: [
    92,
    54,
    (sketch, variant, colours) => {
      for (const x of [-40, 39]) post(sketch, x, 0, 46, variant ? IRON : WOOD);
      bunting(sketch, [-39, -45, 39, -45], colours);
      fairyLights(sketch, [-39, -37, 39, -37]);
      sketch.lamp(0, -6, 54);
    },
  ],
  shelter: [
    60,
    52,
    (sketch) => {
      const block = { x: -22, base: 0, width: 44, height: 26, depth: 13 };
      wall(sketch, block, planks(GREEN));
      pitchedRoof(sketch, block, tiles(), 5);
      scatter(sketch, [["bench", 0, 0]]);
      sign(sketch, "BUS", 0, -20, CONCRETE);
    },
  ],
} satisfies Record<string, readonly [width: number, height: number, paint: Painter]>;

export type FurnitureKind = keyof typeof FURNITURE;
export const FURNITURE_KINDS = Object.keys(FURNITURE) as FurnitureKind[];
export const isFurniture = (name: string): name is FurnitureKind => name in FURNITURE;

export function drawFurniture(kind: FurnitureKind, variant: number, kit: Kit): Scenery {
  const [width, height, paint] = FURNITURE[kind];
  return standing(width, height, (sketch) => paint(sketch, variant, coloursOf(kit)));
}
