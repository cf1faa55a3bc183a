import { grain } from "../../draw/texture";
import type { Colour } from "../../palette";
import { BRICK, CLAY, DARKER, type Material, tone } from "./materials";
import type { Sketch } from "./sketch";
import { type Block, bricks, type Surface, wrap } from "./walls";

/** A roof covering. `along` follows the eaves, `down` the fall of the rain; `light` is -1 in shade and 1 in full sun. */
export type Covering = (along: number, down: number, light: number) => Colour;

const shadesOf = (material: Material): Colour[] => [DARKER[material[0]], ...material];

/** Curved clay tiles, no two fired alike. */
export function tiles(material = CLAY): Covering {
  const shades = shadesOf(material);
  return (along, down, light) => {
    const [across, lap] = [wrap(along, 5), wrap(down, 6)];
    const firing = grain(Math.floor(along / 5), Math.floor(down / 6));
    if (across === 0) return tone(shades, light > 0 ? 2 : 1);
    if (lap === (across === 1 || across === 4 ? 4 : 5)) return tone(shades, 2 + Math.min(0, light));
    const isGlint =
      light > 0 ? across > 1 && across < 4 && lap < 4 && firing > 0.2 : across === 3 && lap < 4 && firing > 0.4;
    const isDull = (across === 1 && light <= 0) || (firing < 0.13 && across < 4);
    return tone(shades, 3 + Math.min(0, light) + Number(isGlint) - Number(isDull && (light >= 0 || across > 1)));
  };
}

export function sheeting(material: Material, rust = 0): Covering {
  const shades = shadesOf(material);
  return (along, down, light) => {
    const rib = wrap(along, 4);
    const isRusty = grain(along >> 2, down >> 4) < rust && wrap(down, 16) > 5 + grain(along, 1) * 9;
    const step = 3 + Math.min(0, light) - Number(rib === 0 || wrap(down, 16) === 15) + Number(rib === 2 && light > 0);
    return isRusty ? tone(BRICK, step) : tone(shades, step);
  };
}

/** Glazed scales, with a pattern of diamonds if there is a `second` colour. */
export function scales(material: Material, second = material): Covering {
  const [plain, patterned] = [shadesOf(material), shadesOf(second)];
  return (along, down, light) => {
    const row = Math.floor(down / 4);
    const [column, across, lap] = [Math.floor((along + row * 2) / 4), wrap(along + row * 2, 4), wrap(down, 4)];
    const shades = wrap(column, 6) === 0 || wrap(column - row, 6) === 0 ? patterned : plain;
    const isEdge = lap === 3 ? across !== 0 : across === 0 && lap > 0;
    const isGlint = across === 2 && lap === 1 && grain(column, row) > 0.75 - light * 0.7;
    return tone(shades, 3 + Math.min(0, light) - Number(isEdge) + Number(isGlint));
  };
}

export function glazing(frame: Colour): Covering {
  return (along, down, light) => {
    if (wrap(along, 8) === 0 || wrap(down, 11) === 0) return frame;
    return tone(["sea", "sky", "haze", "cream"], 1 + light + Number(wrap(along + down, 19) < 3));
  };
}

const EAVES = 3;

/** A roof that falls towards the viewer. With a `hip`, its ends slope too. */
export function pitchedRoof(sketch: Sketch, block: Block, covering: Covering, hip = 0, ridge = CLAY): void {
  const [left, width] = [block.x - EAVES, block.width + EAVES * 2];
  const bottom = block.base - block.height + 1;
  const top = bottom - block.depth;
  const crest = top + Math.round(block.depth * (hip ? 0.2 : 0.16));
  sketch.rect(left, top, width, block.depth + 1, (x, y) => {
    const [fromEnd, isLeft] = [Math.min(x - left, left + width - 1 - x), x < left + width / 2];
    if (y === bottom) return wrap(x - left, 5) > 1 ? DARKER[covering(x - left, 2, 0)] : undefined;
    const hipLine = hip * (y < crest ? (y - top) / (crest - top) : (bottom - y) / (bottom - crest));
    if (fromEnd >= hipLine - 1 && y >= crest - 1 && y <= crest + 2)
      return ridge[y === crest + 2 ? 0 : wrap(x, 6) === 0 ? 1 : y === crest - 1 ? 3 : 2];
    if (Math.abs(fromEnd - hipLine) < 1.3) return ridge[wrap(y, 5) === 0 ? 1 : isLeft ? 2 : 3];
    if (fromEnd < hipLine) return covering(y, -fromEnd, isLeft ? -1 : 1);
    return covering(x - left, y - bottom, y < crest ? -1 : 0);
  });
  sketch.cast(block.base, block.height + 6).hang(3);
}

/** How high a roof is, from 0 to 1, at a place from -1 (left eave) to 1 (right eave). */
export type Profile = (across: number) => number;
export const GABLE: Profile = (across) => 1 - Math.abs(across);
export const VAULT: Profile = (across) => Math.sqrt(1.15 - across * across) * 1.46 - 0.565;
export const SAWTOOTH: Profile = (across) => Math.min((across + 1) * 3, (1 - across) * 0.6);

interface EndOn {
  readonly profile: Profile;
  readonly rise: number;
  readonly covering: Covering;
  /** The wall under the roof's edge. */
  readonly face: Surface;
  readonly trim: Material;
  readonly eaves?: number;
}

/** A roof seen end on, running back from its gable. */
export function endOnRoof(sketch: Sketch, block: Block, roof: EndOn): void {
  const { profile, rise, covering, face, trim, eaves = EAVES } = roof;
  const [left, width, wallTop] = [block.x - eaves, block.width + eaves * 2, block.base - block.height];
  const heightAt = (x: number): number => profile(Math.max(-1, Math.min(1, ((x + 0.5 - left) / width) * 2 - 1))) * rise;
  const edgeAt = (x: number): number => wallTop + 1 - Math.round(heightAt(x));
  for (let x = block.x; x < block.x + block.width; x++) sketch.rect(x, edgeAt(x), 1, wallTop + 1 - edgeAt(x), face);
  sketch.inlay();
  for (let x = left; x < left + width; x++) {
    const [edge, slope] = [edgeAt(x), heightAt(x + 1) - heightAt(x - 1)];
    const isRidge = profile !== VAULT && heightAt(x) > heightAt(x - 3) && heightAt(x) > heightAt(x + 3);
    const light = slope > 0.5 ? -1 : slope < -0.3 ? 1 : 0;
    const down = light < 0 ? left - x : x - left;
    const lip = Math.max(2, Math.ceil(Math.abs(slope) / 2) + 1);
    sketch.rect(x, edge - block.depth, 1, block.depth, (_, y) => {
      if (y >= edge - lip) return trim[y === edge - 1 ? 1 : light < 0 ? 2 : 3];
      if (isRidge) return trim[wrap(y, 5) === 0 ? 1 : slope > 0 ? 2 : 3];
      return covering(edge - y - lip, down, light);
    });
  }
  sketch.cast(block.base, block.height + (rise >> 1)).hang(2);
}

/** A terrace behind a low parapet. */
export function flatRoof(sketch: Sketch, block: Block, parapet: Material, floor = CLAY): void {
  const [x, width, depth] = [block.x - 1, block.width + 2, block.depth];
  const top = block.base - block.height - depth;
  sketch
    .rect(x, top, width, depth, parapet[3])
    .rect(x + 3, top + 2, width - 6, 4, parapet[1])
    .rect(x + 3, top + 6, width - 6, depth - 11, (column, y) =>
      wrap(column, 6) === 0 || wrap(y, 4) === 0 ? floor[grain(column >> 1, y) < 0.6 ? 1 : 2] : floor[2],
    )
    .shade(x + width - 7, top + 2, 4, depth - 7)
    .rect(x + 2, top + 2, 1, depth - 7, parapet[0])
    .rect(x, top + depth - 2, width, 2, parapet[1])
    .cast(block.base, block.height)
    .hang(1);
}

export const SPIRE = (fall: number): number => fall * 0.55 + fall ** 3 * 0.45;
export const DOME = (fall: number): number => Math.sqrt(1 - (1 - fall) ** 2);

/** A round roof whose rim is on row `bottom`. `girth` gives its width, from 0 to 1, on the way down. */
export function roundRoof(
  sketch: Sketch,
  { x, bottom, radius, height }: Readonly<Record<"x" | "bottom" | "radius" | "height", number>>,
  girth: (fall: number) => number,
  covering: Covering,
): void {
  const bulge = radius / 4;
  sketch.rect(x - radius, bottom - height, radius * 2, height + Math.ceil(bulge), (column, y) => {
    const offset = column + 0.5 - x;
    const sag = bulge * Math.sqrt(1 - (offset / radius) ** 2);
    const fall = (y + 1 - bottom + height) / (height + sag);
    const across = offset / (girth(fall) * radius + 0.6);
    if (fall > 1 || Math.abs(across) > 1) return undefined;
    return covering(column - x, Math.round(fall * height), across < -0.35 ? -1 : across > 0.25 ? 1 : 0);
  });
  sketch.hang(2);
  sketch
    .rect(x - 1, bottom - height - 4, 2, 5, (column) => (column < x ? "ochre" : "gold"))
    .rect(x - 2, bottom - height - 2, 4, 2, (column) => (column < x ? "ochre" : "gold"))
    .hang(0);
}

export function chimney(sketch: Sketch, x: number, base: number, height = 13, surface = bricks()): void {
  const top = base - height;
  sketch
    .rect(x, top, 8, height, surface)
    .shade(x, top, 2, height)
    .rect(x - 1, top - 4, 10, 5, (_, y) => (y === top ? "tan" : "peach"))
    .rect(x + 2, top - 3, 4, 2, "umber")
    .hang(2);
  sketch.chimneys.push({ x: x + 4, y: top - 4 });
}

export function solarPanels(sketch: Sketch, x: number, y: number, count: number): void {
  sketch
    .rect(x, y, count * 9 + 1, 11, (column, row) => {
      if ((column - x) % 9 === 0 || row === y || row === y + 10) return "mist";
      return wrap(column + row, 9) < 2 ? "sky" : (row - y) % 3 === 0 ? "navy" : "sea";
    })
    .hang(1);
}
