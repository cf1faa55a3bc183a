import { EMBLEMS } from "../maps/emblems";
import { townsperson } from "../kit/crowd";
import { GOLD, IRON, type Material, WHITE, WOOD } from "../kit/materials";
import { sign } from "../kit/openings";
import { bush, olive, pine } from "../kit/plants";
import { banner, bunting, canopy, type Colours, fairyLights, flag, picture, scatter, SENYERA } from "../kit/props";
import type { Sketch } from "../kit/sketch";
import { cylinder, post } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

/** A round marquee with its flaps tied back. Returns the row of its peak. */
function marquee(sketch: Sketch, x: number, base: number, radius: number, height: number, accent: Material): number {
  const reach = radius - 3;
  const sag = (column: number): number => (radius / 5) * (1 - Math.sqrt(1 - ((column + 0.5 - x) / reach) ** 2));
  const [dark, pale] = [cylinder(x - reach, reach * 2, accent), cylinder(x - reach, reach * 2, WHITE)];
  const gap = (column: number, y: number): number =>
    Math.min(radius / 3.2, (y - base + height) * 0.55) - Math.abs(column + 0.5 - x);
  sketch.rect(x - reach, base - height - 12, reach * 2, height + 12, (column, y) => {
    if (y >= base - sag(column) || y < base - height - sag(column) - 2) return undefined;
    if (gap(column, y) > 0) return y > base - 5 ? "umber" : "ink";
    if (gap(column, y) > -2) return "gold";
    const isDark = Math.floor(Math.asin((column + 0.5 - x) / reach) * (radius / 7) + 20.5) % 2 === 1;
    return isDark ? (dark(column, y) === accent[3] ? accent[2] : dark(column, y)) : pale(column, y);
  });
  sketch.glow(x - reach, base - height, reach * 2, height, (column, y) => (gap(column, y) > 0 ? "orange" : undefined));
  sketch.stand(base, height).lamp(x, base, radius * 0.7);
  const rise = Math.round(radius * 0.95);
  const top = Math.round(base - height - radius / 5 - rise - 3);
  canopy(sketch, x, top, radius, rise, [accent, WHITE]);
  sketch.cast(base, height + 8).hang(2);
  return top + 2;
}

function crowd(sketch: Sketch, places: readonly (readonly [number, number])[], colours: Colours): void {
  for (const [x, base] of places) townsperson(sketch, x, base, colours).stand(base);
}

/** A human tower: each storey stands on the shoulders of a wider one. */
function castell(sketch: Sketch, x: number, base: number, storeys: readonly number[], colours: Colours): void {
  storeys.forEach((count, storey) => {
    for (let at = 0; at < count; at++)
      townsperson(sketch, x + at * 7 - ((count - 1) * 7) / 2, base - storey * 12, colours).stand(base);
  });
}

function bigScreen(sketch: Sketch, x: number, base: number, top: number): void {
  for (const left of [x + 3, x + 38]) post(sketch, left, base, base - top, IRON, 3);
  const pitch = (column: number, y: number): "cream" | "jade" | "lime" => {
    const ring = Math.hypot(column - x - 22, (y - top - 14) * 1.2);
    return column === x + 22 || (ring > 6 && ring < 7.2) ? "cream" : (column >> 2) % 2 ? "jade" : "lime";
  };
  sketch.rect(x, top, 44, 28, "slate").rect(x + 2, top + 2, 40, 24, pitch);
  sketch.glow(x + 2, top + 2, 40, 24, pitch).stand(base);
  sign(sketch, "GOL", x + 12, top + 4, IRON);
}

export const fanzone: Looks = [
  (sketch, { accent, colours }) => {
    pine(sketch, 98, 70, 58);
    bush(sketch, 22, 78, "rose");
    const peak = marquee(sketch, MIDDLE, FRONT, 33, 23, accent);
    flag(sketch, MIDDLE, peak, 16, colours);
    for (const x of [8, 120]) post(sketch, x, 112, 34, WOOD);
    bunting(sketch, [9, 78, 48, 80], colours);
    bunting(sketch, [80, 80, 120, 78], colours);
    sign(sketch, "FANS", MIDDLE, 88, GOLD);
    crowd(sketch, [[24, 120]], colours);
    scatter(
      sketch,
      [
        ["drum", 35, 126],
        ["crate", 102, 120],
        ["barrel", 112, 124],
      ],
      colours,
    );
  },
  (sketch, { accent, colours }) => {
    olive(sketch, 24, 54);
    flag(sketch, 102, marquee(sketch, 102, 72, 22, 18, colours[0]), 14, SENYERA, 11);
    const peak = marquee(sketch, MIDDLE, FRONT, 45, 28, accent);
    flag(sketch, MIDDLE, peak, 20, colours);
    for (const x of [5, 122]) post(sketch, x, 116, 46, WOOD);
    bunting(sketch, [6, 70, 62, peak + 4], colours);
    bunting(sketch, [66, peak + 4, 122, 70], colours);
    sign(sketch, "FANS", MIDDLE, 78, GOLD, 2);
    // prettier-ignore
    crowd(sketch, [[16, 122], [27, 126], [104, 124]], colours);
    scatter(
      sketch,
      [
        ["drum", 39, 127],
        ["speaker", 90, 126],
        ["barrel", 116, 126],
      ],
      colours,
    );
  },
  (sketch, { accent, colours }) => {
    bigScreen(sketch, 78, 70, 2);
    flag(sketch, 27, marquee(sketch, 27, 62, 24, 22, colours[0]), 16, SENYERA, 11);
    const peak = marquee(sketch, MIDDLE, FRONT, 54, 32, accent);
    flag(sketch, MIDDLE, peak, 22, colours);
    for (const x of [4, 123]) post(sketch, x, 118, 54, IRON);
    fairyLights(sketch, [5, 64, 62, peak + 4]);
    fairyLights(sketch, [66, peak + 4, 123, 64]);
    picture(sketch, EMBLEMS.crest, MIDDLE, 72, colours).hang();
    sign(sketch, "FANS", MIDDLE, 73, GOLD, 2);
    castell(sketch, 108, 126, [3, 2, 1], colours);
    // prettier-ignore
    crowd(sketch, [[12, 122], [22, 126], [32, 123]], colours);
    scatter(
      sketch,
      [
        ["drum", 43, 127],
        ["speaker", 88, 126],
      ],
      colours,
    );
  },
  (sketch, { accent, colours }) => {
    bigScreen(sketch, 4, 60, -18);
    flag(sketch, 104, marquee(sketch, 104, 56, 21, 22, colours[0]), 16, SENYERA, 11);
    const peak = marquee(sketch, MIDDLE, FRONT, 61, 34, accent);
    const crown = marquee(sketch, MIDDLE, peak + 28, 26, 16, GOLD);
    flag(sketch, MIDDLE, crown, 22, colours, 18);
    for (const x of [3, 124]) post(sketch, x, 118, 62, GOLD);
    fairyLights(sketch, [4, 56, 40, peak + 8]);
    fairyLights(sketch, [88, peak + 8, 124, 56]);
    for (const x of [4, 64]) fairyLights(sketch, [x, 74, x + 60, 74]);
    picture(sketch, EMBLEMS.trophy, MIDDLE, 70).hang();
    sign(sketch, "FANS", MIDDLE, 71, GOLD, 2);
    for (const x of [38, 90]) banner(sketch, x, 88, 22, colours);
    castell(sketch, 108, 126, [4, 3, 2, 2, 1, 1], colours);
    // prettier-ignore
    crowd(sketch, [[10, 118], [22, 120], [14, 126], [30, 126]], colours);
    scatter(
      sketch,
      [
        ["drum", 42, 127],
        ["speaker", 86, 126],
      ],
      colours,
    );
  },
];
