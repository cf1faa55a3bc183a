import { PROP_LEGEND, PROPS } from "../maps/props";
import type { Colour, Ramp } from "../palette";
import { Pixels } from "../pixels";
import { drawProp, drawSign } from "./props";
import { grain, patches } from "./texture";

export interface House {
  readonly width: number;
  readonly storeys: number;
  readonly wall: Ramp;
  readonly shutters: Colour;
  readonly hasFlag?: boolean;
}

const [ROOF, STOREY, CHIMNEY] = [13, 17, 5];

function drawRoof(picture: Pixels, left: number, top: number, width: number, height: number): void {
  for (let row = 0; row < height; row++) {
    const inset = Math.floor((height - 1 - row) / 3);
    picture.rect(left + inset, top + row, width - 2 * inset, 1, (x) => {
      if (row === 0) return "orange";
      if (x % 3 === 0 || row === height - 1) return x % 3 === 0 ? "bark" : "terracotta";
      if (row % 4 === 0) return "terracotta";
      const age = grain(Math.floor(x / 3), row >> 2);
      return x % 3 === 1 ? "terracotta" : age < 0.25 ? "sand" : age < 0.6 ? "tan" : "orange";
    });
  }
}

function drawWindow(picture: Pixels, x: number, y: number, shutters: Colour): void {
  picture.rect(x - 4, y, 9, 8, (_, row) => (row % 3 === 1 ? "slate" : shutters));
  picture.rect(x - 2, y, 5, 8, (column, row) => (column - x === y + 3 - row ? "sky" : "night"));
  picture.rect(x - 4, y + 8, 9, 1, "cream").rect(x - 5, y + 9, 9, 1, "tan");
  if (grain(x, y + picture.width) < 0.5) picture.stamp(PROPS.geranium.slice(0, 4), x - 2, y + 4, PROP_LEGEND);
}

function drawShell({ width, storeys, wall, shutters, hasFlag }: House): Pixels {
  const [eaves, height] = [CHIMNEY + ROOF, storeys * STOREY + 3];
  const picture = new Pixels(width + 6, eaves + height + 1);
  picture.rect(3, eaves, width, height, (x, y) => {
    if (y > eaves + height - 4) return (x + (y % 2) * 2) % 5 === 0 ? "stone" : "mist";
    if (y < eaves + 3 || x < 6) return wall[0];
    const isPeeling = patches(x + width * 9, y * 2, 7) > 0.86;
    return isPeeling ? (y % 2 === 0 && x % 4 > 0 ? "tan" : wall[0]) : wall[1];
  });
  drawRoof(picture, 1, CHIMNEY, width + 4, ROOF);
  picture.rect(width - 10, 2, 5, 7, (x) => wall[x === width - 10 ? 0 : 1]).rect(width - 11, 1, 7, 2, "terracotta");
  const bays = Math.floor(width / 15);
  for (let storey = 0; storey < storeys; storey++)
    for (let bay = 0; bay < bays; bay++)
      drawWindow(picture, 4 + Math.round(((bay + 0.5) * width) / bays) - 1, eaves + 5 + storey * STOREY, shutters);
  if (hasFlag) picture.rect(Math.round(width / bays / 2) - 1, eaves + 12, 9, 9, (x) => (x % 2 === 0 ? "red" : "gold"));
  return picture;
}

export function drawHouse(house: House): Pixels {
  const picture = drawShell(house);
  const bays = Math.floor(house.width / 15);
  const [door, floor] = [Math.round(((bays - 0.5) * house.width) / bays) + 3, picture.height - 1];
  picture.ellipse(door + 0.5, floor - 12, 6, 5, "sand").rect(door - 5, floor - 12, 11, 12, "sand");
  const planks = (x: number): Colour => (x % 2 === 0 ? "umber" : "bark");
  picture.ellipse(door + 0.5, floor - 11, 4, 4, planks).rect(door - 3, floor - 11, 7, 11, planks);
  return picture.dot(door + 2, floor - 6, "gold").outlined();
}

export function drawBar(): Pixels {
  const bar = drawShell({ width: 78, storeys: 2, wall: ["linen", "cream", "cream"], shutters: "sea" });
  const floor = bar.height - 1;
  bar
    .rect(8, floor - 16, 68, 16, "umber")
    .rect(36, floor - 14, 12, 14, (x, y) => ((x + y) % 2 && x % 2 ? "ochre" : "ink"));
  for (const left of [10, 51]) {
    bar.rect(left, floor - 14, 23, 10, (x, y) =>
      y === floor - 7 ? "bark" : y > floor - 11 && y < floor - 7 && x % 3 === 0 ? (x % 2 ? "jade" : "gold") : "night",
    );
    bar.rect(left - 1, floor - 4, 25, 4, (x, y) => (((x >> 1) + (y >> 1)) % 2 ? "sea" : "cream"));
  }
  for (let row = 0; row < 9; row++) {
    const inset = Math.max(0, 3 - (row >> 1));
    bar.rect(2 + inset, floor - 22 + row, 80 - 2 * inset, 1, (x) => {
      if (row === 8 && (x % 5 === 0 || x % 5 === 4)) return undefined;
      const [shade, lit] = Math.floor(x / 5) % 2 ? (["garnet", "red"] as const) : (["linen", "cream"] as const);
      return row > 5 ? shade : lit;
    });
  }
  const sign = drawSign("BAR ESPORT", "pine", "cream");
  return bar.draw(sign, Math.floor((bar.width - sign.width) / 2), floor - 33).outlined();
}

export function drawBellTower(): Pixels {
  const tower = new Pixels(28, 92);
  tower.rect(3, 14, 22, 77, (x, y) => {
    const isJoint = y % 4 === 0 || (x + (y >> 2) * 3) % 7 === 0;
    if (x < 8) return isJoint && grain(x >> 2, y) < 0.5 ? "bark" : "tan";
    return isJoint && grain(x >> 2, y >> 1) < 0.45 ? "tan" : "sand";
  });
  for (let row = 0; row < 9; row++)
    drawRoof(tower, 12 - Math.round(row * 1.35), 5 + row, 4 + Math.round(row * 1.35) * 2, 1);
  tower.rect(2, 6, 24, 9, (x, y) => (tower.alphaAt(x, y) > 0 && (x < 12 || x % 3 === 0) ? "terracotta" : undefined));
  tower.rect(14, 1, 1, 5, "slate").rect(2, 33, 24, 1, "peach").rect(2, 34, 24, 1, "bark").rect(3, 14, 22, 2, "bark");
  tower.ellipse(15.5, 23, 4.6, 5, "ink").rect(11, 23, 9, 8, "ink").stamp(PROPS.bell, 13, 21, PROP_LEGEND);
  return tower.draw(drawProp(PROPS.clock), 11, 37).rect(15, 54, 2, 7, "umber").outlined();
}
