import { type Random, seededRandom } from "@/lib/platform/rules/random";
import { dither, grain, patches } from "../draw/texture";
import { SANDSTONE, tone } from "../ground/kit/materials";
import { foliage } from "../ground/kit/plants";
import type { Sketch } from "../ground/kit/sketch";
import { wrap } from "../ground/kit/walls";
import type { Scenery } from "../ground/sprite";
import type { Colour } from "../palette";
import { CELL, type Land, type Plot, WAYS } from "./country";
import { beast, belfry, house, onCell, tree, WALLS } from "./miniatures";

type Painter = (sketch: Sketch, random: Random, plot: Plot) => void;
/** `along` follows the furrows. */
type Crop = (along: number, across: number, speck: number) => Colour;

const HALF = 21;

/** A plot with a worn edge, except where it runs on into the next cell. */
function field(sketch: Sketch, { variant, joins }: Plot, crop: Crop): void {
  const { north, east, south, west } = WAYS;
  const towardsEdge = (at: number, less: number, more: number): number =>
    joins & (at < 0 ? less : more) ? 0 : Math.abs(at + 0.5);
  sketch.rect(-CELL / 2, -CELL / 2, CELL, CELL, (x, y) => {
    const wear = Math.sin((x * Math.PI) / 12 + variant) * Math.cos((y * Math.PI) / 24) + grain(x, y) * 0.8;
    const out = (towardsEdge(x, west, east) ** 8 + towardsEdge(y, north, south) ** 8) ** (1 / 8) + wear;
    if (out > HALF + 1) return undefined;
    if (out > HALF - 0.2) return x < y ? "fern" : "olive";
    return variant % 2 ? crop(y, x, grain(x, y)) : crop(x, y, grain(x, y));
  });
  sketch.lay();
}

/** Often a dry-stone wall or a hedge runs along a field's foot. */
function border(sketch: Sketch, random: Random): void {
  const [from, to, kind] = [random.int(-20, -6), random.int(4, 19), random.int(0, 2)];
  if (kind === 0) sketch.rect(from, HALF - 2, to - from, 2, (x, y) => (grain(x >> 1, y) < 0.4 ? "sand" : "linen"));
  if (kind === 1) for (let x = from; x < to; x += 4) foliage(sketch, x, HALF - 2, 2.6, 2);
  sketch.stand(HALF);
}

const crop =
  (paint: Crop, more?: Painter): Painter =>
  (sketch, random, plot) => {
    field(sketch, plot, paint);
    more?.(sketch, random, plot);
    if (!(plot.joins & WAYS.south)) border(sketch, random);
  };

const orchard =
  (kind: "olive" | "almond", soil: Crop): Painter =>
  (sketch, random, plot) => {
    field(sketch, plot, soil);
    for (const y of [-12, 3, 18])
      for (const x of [-15, 0, 15])
        if (random.chance(0.94)) tree(sketch, kind, x + random.int(-1, 1), y, 0.95 + random.next() * 0.25);
  };

/** Spots that are spread over the cell, from back to front. */
function spots(random: Random, count: number): [x: number, y: number][] {
  const ninths = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [across * 15, down * 15 + 4] as const));
  return random
    .shuffle(ninths)
    .slice(0, count)
    .map(([x, y]): [number, number] => [x + random.int(-5, 5), y + random.int(-5, 3)])
    .sort((a, b) => a[1] - b[1]);
}

function flowers(sketch: Sketch, random: Random): void {
  for (const [x, y] of spots(random, 2)) {
    const petal = random.pick(["red", "cream", "gold", "rose"] as const);
    for (let bloom = 0; bloom < 6; bloom++) sketch.dot(x + random.int(-5, 5), y + random.int(-3, 3), petal);
  }
  sketch.lay();
}

function crag(sketch: Sketch, x: number, base: number, height: number): void {
  const girth = 4 + height / 9;
  for (let up = 0; up < height; up++) {
    const half = Math.round(girth * Math.sqrt(1 - (up / height) ** 4) + patches(x * 9, up, 5) * 1.5);
    sketch.rect(x - half, base - up, half * 2, 1, (column, y) => {
      const seam = Number(wrap(y + (column >> 2), 7) === 0 && grain(column >> 1, y) < 0.6);
      return tone(["stone", "mist", "linen", "cream"], 1.5 + ((column - x) / half) * 1.2 - seam + up / height / 2);
    });
  }
  sketch.stand(base, height);
}

function yard(sketch: Sketch, radius: number): void {
  sketch.ellipse(0, 2, radius, radius - 2, (x, y) => {
    if (!dither(x, y, (radius - Math.hypot(x, y - 2)) / 4)) return undefined;
    return grain(x >> 1, y) < 0.2 ? "sand" : "linen";
  });
  sketch.lay();
}

const townHouse = (sketch: Sketch, random: Random, x: number, base: number): void =>
  house(sketch, x, base, {
    width: random.int(12, 17),
    height: random.pick([7, 11, 12]),
    wall: random.pick(WALLS),
    shutters: random.pick(["navy", "pine", "bark"] as const),
    isGabled: random.chance(0.3),
  });

const LANDS: Readonly<Record<Land, Painter>> = {
  meadow(sketch, random) {
    flowers(sketch, random);
    for (const [x, y] of spots(random, random.int(0, 1))) tree(sketch, random.pick(["oak", "cypress"] as const), x, y);
  },
  pasture(sketch, random) {
    flowers(sketch, random);
    for (const [x, y] of spots(random, 5)) beast(sketch, x, y, "cream", "slate");
  },
  pond(sketch, random) {
    const salt = random.int(0, 99);
    sketch.rect(-22, -16, 44, 34, (x, y) => {
      const out = Math.hypot(x, y * 1.4) + patches(x + salt, y, 8) * 7;
      if (out > 19) return out < 21 ? "sand" : undefined;
      return out > 16.5 ? "sky" : grain(x >> 2, y) < 0.06 ? "haze" : "sea";
    });
    sketch.lay();
    tree(sketch, "oak", 16, -6);
    beast(sketch, -5, 3, "cream", "orange");
  },
  copse(sketch, random) {
    for (const [x, y] of spots(random, random.int(2, 4)))
      tree(
        sketch,
        random.pick(["oak", "oak", "oak", "pine", "cypress", "autumn"] as const),
        x,
        y,
        0.9 + random.next() * 0.3,
      );
  },
  pines(sketch, random) {
    for (const [x, y] of spots(random, random.int(6, 8)))
      tree(sketch, random.chance(0.8) ? "pine" : "oak", x, y, 0.9 + random.next() * 0.35);
  },
  crags(sketch, random) {
    for (const x of random.shuffle([-12, -1, 11])) crag(sketch, x, random.int(-6, -2), random.int(22, 38));
    for (const x of [-7, 7]) crag(sketch, x + random.int(-3, 3), 10, random.int(12, 22));
    for (const x of [-15, 14]) tree(sketch, "pine", x, random.int(17, 22), 0.9);
  },
  wheat: crop((along, across, speck) => {
    if (speck < 0.008) return "red";
    return wrap(across, 4) === 0 && speck < 0.75
      ? "ochre"
      : speck > 0.55 + Math.sin((along * Math.PI) / 12 + across) * 0.3
        ? "sand"
        : "gold";
  }),
  stubble: crop(
    (_, across, speck) => (wrap(across, 6) === 0 && speck < 0.7 ? "ochre" : speck < 0.15 ? "peach" : "sand"),
    (sketch, random) => {
      for (const [x, y] of spots(random, 4))
        sketch
          .ellipse(x * 0.7, y * 0.7, 3, 2.4, (column) => (column < x * 0.7 - 1 ? "ochre" : "gold"))
          .stand(y * 0.7 + 2);
    },
  ),
  ploughed: crop((along, across, speck) => {
    if (wrap(across, 4) === 1) return wrap(along, 3) === 0 ? "lime" : "tan";
    return wrap(across, 4) === 3 && speck < 0.85 ? "bark" : "tan";
  }),
  sunflowers: crop((along, across) => {
    const [x, y] = [wrap(along + Math.floor(across / 6) * 3, 6), wrap(across, 6)];
    return x === 1 && y === 1 ? "bark" : x < 3 && y < 3 ? "gold" : y === 4 ? "pine" : "fern";
  }),
  lavender: crop((_, across, speck) =>
    wrap(across, 6) < 3 ? (speck < 0.4 ? "rose" : "purple") : wrap(across, 6) === 3 ? "fern" : "sand",
  ),
  vineyard: crop((along, across, speck) => {
    const row = wrap(across, 8);
    if (row > 4 || (wrap(along, 6) === 0 && row % 4 === 0)) return row === 7 || speck < 0.12 ? "tan" : "sand";
    return speck < 0.07 ? "purple" : tone(["pine", "fern", "meadow", "lime"], row * 0.55 + speck * 1.2);
  }),
  olives: orchard("olive", (_, across, speck) =>
    wrap(across, 6) === 0 && speck < 0.6 ? "tan" : speck > 0.9 ? "olive" : "sand",
  ),
  almonds: orchard("almond", (_, __, speck) => (speck < 0.04 ? "peach" : speck < 0.25 ? "meadow" : "lime")),
  farmhouse(sketch, random) {
    yard(sketch, 19);
    tree(sketch, "cypress", 17, 0, 1.2);
    house(sketch, -13, 6, { width: 11, height: 7, wall: SANDSTONE });
    house(sketch, 2, 9, { width: 20, height: 11, wall: random.pick(WALLS), shutters: "pine", isGabled: true });
    tree(sketch, "olive", -14, 19);
  },
  village(sketch, random) {
    yard(sketch, 23);
    for (const base of [-3, 17])
      for (const x of [-10, 9]) {
        if (random.chance(0.85)) townHouse(sketch, random, x + random.int(-1, 1), base + random.int(-2, 1));
        else tree(sketch, "oak", x, base);
      }
  },
  church(sketch) {
    yard(sketch, 23);
    tree(sketch, "cypress", -18, 4, 1.2);
    belfry(sketch, 12, 10, 34);
    house(sketch, -3, 13, { width: 20, height: 13, wall: SANDSTONE, shutters: "umber", isGabled: true });
  },
};

export const drawLand = (plot: Plot): Scenery =>
  onCell((sketch) => LANDS[plot.land](sketch, seededRandom(plot.land, plot.variant, plot.joins), plot));
