import { dither, grain } from "../draw/texture";
import { type Colour } from "../palette";
import { Pixels } from "../pixels";
import { CELL, WAYS } from "./country";

const HALF = CELL / 2;
const BEND = 17;
/** The grass and the sea repeat every so many cells. */
export const TEXTURE_CELLS = 6;

/** How far a pixel is from the middle of a line that leaves the tile's centre in the given ways. */
function offLine(ways: number, x: number, y: number): number {
  const { north, east, south, west } = WAYS;
  const [sideways, upright] = [ways & (east | west), ways & (north | south)];
  if ((sideways === east || sideways === west) && (upright === north || upright === south)) {
    const [across, down] = [sideways === east ? x : -x, upright === south ? y : -y];
    if (across < BEND && down < BEND) return Math.abs(Math.hypot(across - BEND, down - BEND) - BEND);
    return Math.abs(across > down ? down : across);
  }
  const wobble = (along: number): number => Math.sin((along / HALF) * Math.PI) * (1 - Math.abs(along) / HALF) * 2.5;
  return Math.min(
    ways & (x > 0 ? east : west) ? Math.abs(y - (upright ? 0 : wobble(x))) : Infinity,
    ways & (y > 0 ? south : north) ? Math.abs(x - (sideways ? 0 : wobble(y))) : Infinity,
  );
}

function tile(paint: (x: number, y: number, speck: number) => Colour | undefined): Pixels {
  return new Pixels(CELL, CELL).rect(0, 0, CELL, CELL, (x, y) => paint(x + 0.5 - HALF, y + 0.5 - HALF, grain(x, y)));
}

/** The tile that is centred on a corner of a cell: a river, a road, or one on a bridge over the other. */
export function drawWays(road: number, river: number): Pixels {
  return tile((x, y, speck) => {
    const [offRoad, offRiver] = [offLine(road, x, y), offLine(river, x, y)];
    if (offRiver < 9 && offRoad < 5.5) return offRoad < 3 ? "linen" : offRoad < 4.5 ? "cream" : "stone";
    if (offRoad < 2.6) return speck < 0.12 ? "sand" : "peach";
    if (offRoad < 3.6 + speck * 0.6) return offRoad < 3.4 ? "sand" : "olive";
    if (offRiver < 5.4) {
      if (offRoad < 8 && y > 0) return "navy";
      return offRiver > 4 ? "sky" : grain(Math.floor(x / 3), Math.floor(y)) < 0.07 ? "haze" : "sea";
    }
    return offRiver < 6.6 ? "sand" : offRiver < 7.2 + speck ? "fern" : undefined;
  });
}

function texture(paint: (x: number, y: number, swell: number) => Colour): Pixels {
  const side = CELL * TEXTURE_CELLS;
  const turn = (2 * Math.PI) / side;
  return new Pixels(side, side).rect(0, 0, side, side, (x, y) => {
    const [across, down] = [x * turn, y * turn];
    return paint(x, y, Math.sin(across * 2 + Math.sin(down * 3)) * Math.sin(down * 2 + Math.cos(across * 3) + across));
  });
}

export const drawGrass = (): Pixels =>
  texture((x, y, swell) => {
    if (grain(x, y >> 1) < 0.012 + Math.max(0, swell) * 0.05) return "lime";
    if (grain(x + 99, y >> 1) < 0.008) return "fern";
    return dither(x, y, -swell * 2) ? "grass" : "meadow";
  });

export const drawSea = (): Pixels =>
  texture((x, y, swell) => (grain(Math.floor(x / 6), y) < 0.012 + swell * 0.01 ? "sky" : "sea"));

/** The coast of a sea cell that has land in the given way. */
export function drawShore(landward: number): Pixels {
  const { north, east, south } = WAYS;
  return tile((x, y, speck) => {
    const [inland, along] =
      landward & (north | south) ? [landward === south ? y : -y, x] : [landward === east ? x : -x, y];
    const out = HALF - inland + Math.sin((along / HALF) * Math.PI) * 2;
    if (out < 4 + speck * 2) return "meadow";
    if (out < 18) return out > 15 || speck < 0.08 ? "sand" : "peach";
    return out < 20 ? "cream" : dither(Math.floor(x), Math.floor(y), (34 - out) / 10) ? "sky" : undefined;
  });
}
