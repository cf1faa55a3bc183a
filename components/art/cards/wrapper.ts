import { TIER_TERMS, type PackSource } from "@/lib/cards/rules/balance";
import type { Kit } from "@/lib/clubs/rules/kit";
import { TIERS } from "@/lib/squad/rules/tiers";
import { drawFootballer } from "../draw/footballer";
import { drawBalls } from "../draw/props";
import type { Colour, Ramp } from "../palette";
import { pixelMaps, Pixels } from "../pixels";
import { isInRay, STAR, TIER_RAMPS } from "./frame";

/** `seam` is the row along which the top comes off. */
export const PACK = { width: 72, height: 116, seam: 15 } as const;
const CRIMP = 6;

const PAPERS: Record<PackSource, Ramp> = {
  welcome: ["garnet", "red", "coral"],
  shop: ["navy", "sea", "sky"],
  season: ["pine", "jade", "lime"],
  ladder: ["night", "purple", "rose"],
  recycling: ["bark", "tan", "sand"],
  goal: ["night", "navy", "sea"],
};

const LOGO = pixelMaps(`
  #######.. ..#####.. ###...### #######.. ..#####..
  ########. .#######. ####..### ########. .#######.
  ###..###. ###...### #####.### ###..#### ###...###
  ###..###. ###...### ######### ###...### ###...###
  #######.. ###...### ######### ###...### ###...###
  ########. ######### ###.##### ###...### #########
  ###...### ######### ###..#### ###...### #########
  ###...### ###...### ###...### ###..#### ###...###
  ######### ###...### ###...### ########. ###...###
  ########. ###...### ###...### #######.. ###...###`);

const SIGNS = "0123456789%.,";
const TYPE = pixelMaps(`
  ### .#. ### ### #.# ### ### ### ### ### ##..# . .
  #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ##.#. . .
  #.# .#. ### .## ### ### ### ..# ### ### ..#.. . .
  #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#.## . #
  ### ### ### ### ..# ### ### .#. ### ### #..## # #`);

/** The first row below the rip. It is the same from either end, so that one drawing serves a tear in each direction. */
export function ripAt(x: number): number {
  return PACK.seam + ([0, 0, 1, 1, 0, -1, -1, 0, 1, 0, 0, -1, 0][Math.min(x, PACK.width - 1 - x) % 13] ?? 0);
}

function printRightAligned(paper: Pixels, text: string, right: number, top: number): void {
  let left = right;
  for (const sign of [...text].reverse()) {
    const glyph = TYPE[SIGNS.indexOf(sign)];
    if (!glyph) continue;
    left -= (glyph[0]?.length ?? 0) + 1;
    paper.stamp(glyph, left, top, { "#": "cream" });
  }
}

function printOdds(paper: Pixels, locale: string): void {
  const top = 74;
  paper.rect(7, top - 1, 58, 35, "cream").rect(8, top, 56, 33, "ink");
  for (const tier of TIERS) {
    const y = top - 4 + tier * 6;
    const colour = tier === 1 ? "orange" : TIER_RAMPS[tier][1];
    for (let star = 0; star < tier; star++) paper.stamp(STAR, 11 + star * 6, y, { s: colour, S: colour });
    printRightAligned(paper, `${(TIER_TERMS[tier].odds / 10).toLocaleString(locale)}%`, 62, y);
  }
}

function printLogo(paper: Pixels): void {
  const logo = new Pixels(PACK.width, 18);
  LOGO.forEach((letter, at) => {
    const [left, top] = [9 + at * 11, 2 + Math.abs(at - 2)];
    logo.stamp(letter, left - 1, top + 1, { "#": "terracotta" });
    logo.stamp(letter, left, top, { "#": "gold" }).stamp(letter.slice(0, 4), left, top, { "#": "cream" });
  });
  paper.draw(logo.outlined(), 0, 19);
}

function printScene(paper: Pixels, kit: Kit): void {
  paper.ellipse(36, 58, 20, 20, "gold").ellipse(36, 58, 17, 17, "cream");
  paper.rect(2, 63, PACK.width - 4, 10, (x, y) => {
    const brow = 63 + ((x - 35.5) / 16) ** 2;
    return y < brow ? undefined : y < brow + 1 ? "lime" : Math.floor((x + y) / 6) % 2 ? "meadow" : "grass";
  });
  const trio = [
    [{ playerId: "wrapper/winger", kit }, "run", "right", 0, 2, 45],
    [{ playerId: "wrapper/striker", kit, tier: 3 }, "celebrate", "front", 0, 24, 42],
    [{ playerId: "wrapper/captain", kit, tier: 2 }, "run", "left", 2, 47, 45],
  ] as const;
  for (const [figure, pose, facing, frame, left, top] of trio) {
    const sprite = drawFootballer(figure, pose, facing)[frame];
    if (sprite) paper.draw(sprite, left, top);
  }
  const ball = drawBalls()[1]?.[0];
  if (ball) paper.draw(ball, 43, 63);
}

/** Paper of the pack's shape, with teeth at both ends. */
function cutOut(paint: (x: number, y: number) => Colour): Pixels {
  const { width, height } = PACK;
  return new Pixels(width, height).rect(0, 0, width, height, (x, y) => {
    const fromEnd = Math.min(y, height - 1 - y) - Number([0, 3].includes(x % 4));
    if (fromEnd < 0) return undefined;
    return fromEnd === 0 || x === 0 || x === width - 1 ? "ink" : paint(x, y);
  });
}

/** A sealed pack, with the club's kit on its players and the odds in the reader's own way of writing numbers. */
export function drawWrapper(source: PackSource, kit: Kit, locale: string): Pixels {
  const [shade, base, light] = PAPERS[source];
  const paper = cutOut((x, y) => {
    if (Math.min(y, PACK.height - 1 - y) < CRIMP) return [0, 3].includes(x % 4) ? "ochre" : "gold";
    if (y === CRIMP || y === PACK.height - CRIMP - 1 || x < 3) return shade;
    if (x === PACK.width - 2) return light;
    if (y === PACK.seam - 1) return x % 4 === 1 || x % 4 === 2 ? "cream" : shade;
    return y > PACK.seam && isInRay(x - 36, y - 58, 12) ? shade : base;
  });
  for (const left of [10, 22, 33, 45, 57]) paper.stamp(STAR, left, 8, { s: "cream", S: "cream" });
  printScene(paper, kit);
  printLogo(paper);
  printOdds(paper, locale);
  return paper;
}

/** The part of a sheet that `keeps` says. */
export function partOf(sheet: Pixels, keeps: (x: number, y: number) => boolean): Pixels {
  const part = new Pixels(sheet.width, sheet.height).draw(sheet, 0, 0);
  for (let y = 0; y < sheet.height; y++)
    for (let x = 0; x < sheet.width; x++) if (!keeps(x, y)) part.data[(y * sheet.width + x) * 4 + 3] = 0;
  return part;
}

/** The gold foil on the inside, below the rip, with the paper's colour folded round its edge. */
export function drawLining(source: PackSource): Pixels {
  const [shade, base] = PAPERS[source];
  const lining = cutOut((x, y) => {
    const [fromSide, sheen] = [Math.min(x, PACK.width - 1 - x), (x + y) % 34];
    if (y === ripAt(x)) return "cream";
    if (fromSide < 4 || y < PACK.seam + 4) return fromSide === 3 || y === PACK.seam + 3 ? shade : base;
    return sheen < 4 || sheen === 6 ? "cream" : sheen > 22 && (x + y) % 2 ? "ochre" : "gold";
  });
  return partOf(lining, (x, y) => y >= ripAt(x));
}
