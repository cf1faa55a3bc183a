import { grain } from "../../draw/texture";
import { townsperson } from "../kit/crowd";
import { BLUE, GOLD, GREEN, RED, SANDSTONE, WHITE, WOOD } from "../kit/materials";
import { awning, glass, lantern, sign } from "../kit/openings";
import { flowerbed, hedge, oak } from "../kit/plants";
import { doubled, fairyLights, perch, picture, scatter, washingLine } from "../kit/props";
import { SURFACES } from "../kit/surfaces";
import { van, wheel } from "../kit/vehicles";
import { bricks, chequered, cylinder, masonry, planks, post, wall } from "../kit/walls";
import { EMBLEMS } from "../maps/emblems";
import { neighbours, type Nook, patch } from "./nook";

/** Sunday lunch, which pays for the referee. */
export const paella: Nook = {
  columns: 3,
  rows: 2,
  paint(sketch) {
    patch(sketch, 48, 42, 52, 24, SURFACES.dirt);
    for (const x of [4, 90]) post(sketch, x, 32, 34, WOOD);
    fairyLights(sketch, [5, -1, 90, -1]);
    neighbours(sketch, [
      [18, 35],
      [31, 34],
      [45, 35],
      [78, 42],
    ]);
    for (const x of [12, 51]) post(sketch, x, 50, 6, WOOD);
    sketch.rect(9, 33, 47, 12, chequered("cream", "red")).shade(9, 42, 47, 3).stand(50, 8);
    for (const x of [16, 29, 46])
      sketch
        .ellipse(x, 37, 3, 2, "cream")
        .rect(x - 1, 36, 2, 1, "gold")
        .hang(0);
    sketch.rect(38, 30, 2, 7, "pine").hang(0);
    sketch.rect(69, 50, 16, 5, (x, y) => (grain(x, y) < 0.5 ? "orange" : y > 52 ? "umber" : "gold"));
    sketch.glow(69, 50, 16, 4, "gold").ellipse(77, 47, 12, 5, "slate");
    sketch.ellipse(77, 46.5, 10, 3.6, (x, y) => (grain(x, y) < 0.14 ? "red" : grain(y, x) < 0.1 ? "jade" : "gold"));
    sketch.stand(55, 6).lamp(72, 48, 36).lamp(32, 34, 40);
    sketch.chimneys.push({ x: 80, y: 42 });
    scatter(sketch, [
      ["crate", 8, 60],
      ["dog", 56, 61],
    ]);
  },
};

export const petanque: Nook = {
  columns: 3,
  rows: 2,
  paint(sketch) {
    sketch.rect(6, 32, 84, 26, "bark").rect(7, 32, 82, 1, "tan").rect(8, 35, 80, 21, SURFACES.dirt).lay();
    oak(sketch, 66, 26, 0.75);
    scatter(sketch, [["bench", 26, 28]]);
    neighbours(sketch, [
      [22, 25],
      [16, 48],
      [28, 54],
      [83, 44],
    ]);
    for (const [x, y] of [
      [60, 46],
      [68, 50],
      [71, 43],
      [44, 38],
    ] as const)
      sketch
        .rect(x, y, 2, 2, "mist")
        .dot(x + 1, y, "cream")
        .hang(0);
    sketch.dot(65, 46, "red").inlay();
  },
};

/** The youngest side, with jumpers for goalposts. */
export const kickabout: Nook = {
  columns: 3,
  rows: 2,
  paint(sketch, colours) {
    patch(sketch, 22, 32, 18, 14, SURFACES.dirt);
    patch(sketch, 60, 36, 20, 9, SURFACES.dirt);
    scatter(
      sketch,
      [
        ["jumper", 14, 18],
        ["jumper", 10, 50],
        ["ball", 46, 37],
        ["bicycle", 80, 16],
      ],
      colours,
    );
    for (const [x, base] of [
      [20, 34],
      [56, 36],
      [68, 48],
      [44, 22],
    ] as const)
      townsperson(sketch, x, base, colours).stand(base);
    scatter(sketch, [["dog", 36, 54]]);
  },
};

/** The groundsman lives here. */
export const caravan: Nook = {
  columns: 3,
  rows: 2,
  paint(sketch, colours) {
    patch(sketch, 40, 46, 42, 16, SURFACES.dirt);
    washingLine(sketch, 62, 34, 32, colours);
    sketch.rect(6, 6, 54, 36, (x, y) => {
      if (Math.abs((x - 32.5) / 27) ** 4 + Math.abs((y - 26) / 20) ** 4 > 1) return undefined;
      if (y < 16) return y === 15 ? "mist" : x % 9 ? "cream" : "linen";
      return y < 30 ? "linen" : y === 30 ? "cream" : grain(x >> 1, y) < 0.06 ? "terracotta" : y > 38 ? "pine" : "jade";
    });
    sketch.rect(0, 38, 8, 1, "slate").stand(46, 28);
    glass(sketch, 13, 20, 17, 9);
    sketch.rect(39, 19, 10, 22, "clay").rect(41, 22, 6, 5, "sky").glow(41, 22, 6, 5, "gold").hang(0);
    lantern(sketch, 53, 20);
    wheel(sketch, 26, 46, 5);
    perch(sketch, [
      ["aerial", 18, 10],
      ["cat", 44, 12],
    ]);
    scatter(sketch, [
      ["butane", 63, 46],
      ["table", 74, 56],
      ["geranium", 36, 50],
      ["geranium", 53, 50],
    ]);
    sketch.lamp(44, 48, 30);
  },
};

/** The team's van, waiting for a wheel. */
export const oldVan: Nook = {
  columns: 2,
  rows: 1,
  paint(sketch, [first]) {
    patch(sketch, 32, 22, 34, 11, SURFACES.dirt);
    van(sketch, 12, 26, first);
    sketch.rect(37, 18, 10, 8, bricks()).hang(0);
    scatter(sketch, [
      ["tyres", 57, 29],
      ["hen", 30, 4],
      ["cone", 5, 29],
    ]);
  },
};

export const fountain: Nook = {
  columns: 2,
  rows: 2,
  paint(sketch) {
    sketch.ellipse(32, 42, 32, 21, "mist").ellipse(32, 42, 31, 20, SURFACES.cobbles).lay();
    sketch.ellipse(32, 44, 23, 12, masonry()).ellipse(32, 38, 23, 12, "peach").ellipse(32, 38, 20, 9, "navy");
    sketch
      .ellipse(32, 39, 19, 8, (x, y) => (grain(x >> 1, y) < 0.2 ? "haze" : "sky"))
      .glow(14, 33, 36, 12, (x, y) => (grain(x >> 1, y) < 0.2 ? "haze" : undefined))
      .stand(56, 6);
    sketch
      .rect(29, 16, 6, 24, cylinder(29, 6, SANDSTONE))
      .ellipse(32, 22, 11, 4, "sand")
      .ellipse(32, 21, 9, 2, "sky")
      .stand(42);
    for (const x of [21, 25, 38, 42]) sketch.rect(x, 24, 1, 14, (_, y) => ((x + y) % 4 ? "haze" : "cream")).inlay();
    sketch.ellipse(32, 12, 4, 4, chequered("cream", "slate")).hang(0).lamp(32, 40, 36);
    scatter(sketch, [
      ["pigeon", 52, 37],
      ["pigeon", 10, 56],
    ]);
  },
};

export const playground: Nook = {
  columns: 3,
  rows: 2,
  paint(sketch, colours) {
    hedge(sketch, 2, 18, 92);
    sketch.rect(3, 20, 90, 41, "bark").rect(5, 22, 86, 37, SURFACES.dirt).lay();
    for (const x of [10, 48]) post(sketch, x, 42, 30, RED);
    sketch.rect(10, 11, 40, 2, "gold").stand(42);
    for (const x of [17, 33])
      sketch
        .rect(x, 13, 1, 22, "slate")
        .rect(x + 9, 13, 1, 22, "slate")
        .rect(x, 35, 10, 2, "sea")
        .inlay();
    townsperson(sketch, 22, 38, colours).hang(0);
    sketch.rect(82, 26, 6, 24, (x, y) => (x === 82 || x === 87 || y % 4 === 0 ? "sea" : undefined));
    for (let x = 58; x < 82; x++) sketch.rect(x, Math.min(46, 106 - x), 1, 5, (_, y) => (y % 5 ? "gold" : "orange"));
    sketch.stand(51);
    neighbours(sketch, [
      [85, 27],
      [42, 57],
    ]);
  },
};

export const iceCream: Nook = {
  columns: 2,
  rows: 1,
  paint(sketch) {
    wall(sketch, { x: 12, base: 26, width: 40, height: 28, depth: 0 }, planks(WHITE), { plinth: [planks(BLUE), 9] });
    sketch.rect(15, 4, 34, 12, "umber").glow(15, 4, 34, 12, "gold").inlay();
    townsperson(sketch, 26, 16, [WHITE, WHITE], 9).inlay();
    awning(sketch, 12, -8, 40, GOLD);
    sign(sketch, "GELATS", 32, -16, RED);
    neighbours(sketch, [
      [44, 30],
      [56, 31],
    ]);
    scatter(sketch, [["menu", 5, 30]]);
    sketch.lamp(32, 26, 34);
  },
};

/** The cup, in bronze and twice the size. */
export const monument: Nook = {
  columns: 2,
  rows: 1,
  paint(sketch) {
    for (const x of [2, 42]) flowerbed(sketch, x, 28, 20, x);
    wall(sketch, { x: 23, base: 26, width: 18, height: 16, depth: 0 }, masonry(WHITE), { plinth: [planks(GREEN), 3] });
    picture(sketch, doubled(EMBLEMS.trophy), 32, 11).stand(26).lamp(32, 8, 26);
    perch(sketch, [["pigeon", 33, -11]]);
  },
};
