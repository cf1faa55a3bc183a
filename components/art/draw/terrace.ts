import type { Kit } from "@/lib/clubs/rules/kit";
import { seededRandom } from "@/lib/platform/rules/random";
import { apportion } from "@/lib/world/rules/marches/shares";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { headcount, kindsIn, type SupporterKind, type Troops } from "@/lib/world/rules/supporters/troops";
import { KIT_RAMPS, type Colour } from "../palette";
import { Pixels } from "../pixels";
import { VILLAGE_COLOURS } from "./supporters";

export const TERRACE = { tile: 48, width: 576, height: 80 } as const;
const STEP = 11;
/** Where feet stand on each step, from the back, and on the grass in front. */
const [STEPS, GRASS] = [[40, 51, 62], 77];
const MOST_SHOWN = 66;

/** A stretch of a village's concrete terrace, under bunting. It repeats sideways. */
export function drawTerrace({ primary, secondary }: Pick<Kit, "primary" | "secondary"> = VILLAGE_COLOURS): Pixels {
  const { tile, height } = TERRACE;
  const random = seededRandom("terrace");
  const flecked = (base: Colour, fleck: Colour) => (): Colour => (random.chance(0.07) ? fleck : base);
  const pixels = new Pixels(tile, height).rect(0, 0, tile, height, "sky").rect(0, 14, tile, 12, "haze");
  pixels.ellipse(12, 24, 12, 8, "pine").ellipse(14, 22, 8, 5, flecked("fern", "lime"));
  pixels.ellipse(36, 25, 12, 6, "pine").ellipse(38, 24, 8, 4, flecked("fern", "lime"));
  pixels.rect(0, 24, tile, 13, flecked("cream", "linen")).rect(0, 26, tile, 1, "sand");
  pixels.rect(0, 23, tile, 3, (x, y) => (y === 25 || x % 4 === 0 ? "brick" : "clay"));
  for (const feet of STEPS) {
    pixels
      .rect(0, feet - 3, tile, 5, flecked("linen", "mist"))
      .rect(0, feet + 2, tile, STEP - 5, flecked("mist", "stone"));
    pixels.rect(0, feet + 2, tile, 1, "stone").rect((feet * 7) % tile, feet + 2, 1, STEP - 5, "stone");
  }
  pixels.rect(0, 70, tile, height - 70, (x) => (x < tile / 2 ? "meadow" : "grass")).rect(0, 70, tile, 1, "fern");
  const sag = (x: number): number => 2 + Math.round(3 * Math.sin((Math.PI * x) / tile));
  for (let x = 0; x < tile; x++) {
    const depth = [2, 4, 6, 4, 2][(x % 8) - 1] ?? 0;
    pixels.dot(x, sag(x), "slate").rect(x, sag(x) + 1, 1, depth, KIT_RAMPS[x % 16 < 8 ? primary : secondary][1]);
  }
  return pixels;
}

interface Spot {
  readonly kind: SupporterKind;
  readonly x: number;
  readonly feet: number;
}

/** The nth place from the middle, to the right and left by turns. */
const outwards = (place: number): number => Math.ceil(place / 2) * (place % 2 === 0 ? -1 : 1);

/** Where to draw a crowd, back row first. It grows ever more slowly with the headcount, and every kind shows. */
export function spotsOf(troops: Troops): Spot[] {
  const [kinds, heads] = [kindsIn(troops), headcount(troops)];
  const shown = Math.min(MOST_SHOWN, heads, Math.ceil(2.5 * Math.sqrt(heads)));
  const others = kinds.map((kind) => troops[kind] - 1);
  const extras = apportion(Math.max(0, shown - kinds.length), others);
  const random = seededRandom("crowd");
  const crowd = [
    ...kinds,
    ...random.shuffle(kinds.flatMap((kind, at) => Array<SupporterKind>(extras[at] ?? 0).fill(kind))),
  ];
  const middle = TERRACE.width / 2;
  const standing = crowd
    .filter((kind) => SUPPORTERS[kind].moves === "foot")
    .map((kind, place) => {
      const row = STEPS.length - 1 - (place % STEPS.length);
      return {
        kind,
        x: middle + outwards(Math.floor(place / STEPS.length)) * 26 + (row - 1) * 9,
        feet: STEPS[row] ?? 0,
      };
    });
  const parked = crowd
    .filter((kind) => SUPPORTERS[kind].moves === "wheels")
    .slice(0, 10)
    .map((kind, place) => ({
      kind,
      x: middle + (place % 2 === 0 ? 1 : -1) * (58 + Math.floor(place / 2) * 44),
      feet: GRASS,
    }));
  return [...standing, ...parked].sort((one, other) => one.feet - other.feet);
}
