import { drawFootballer } from "@/components/art/draw/footballer";
import { drawGood } from "@/components/art/draw/goods";
import type { Colour, Ramp } from "@/components/art/palette";
import { Pixels } from "@/components/art/pixels";
import type { ClubBadge } from "@/lib/clubs";
import type { Good } from "@/lib/ground/rules/stock";

const CANVAS: Record<Good, Ramp> = {
  turkey: ["garnet", "red", "coral"],
  coffee: ["navy", "sea", "sky"],
  corn: ["pine", "jade", "lime"],
};
const STRIPE = 6;

function awning(stall: Pixels, [shade, base, light]: Ramp): void {
  const striped = (x: number, dyed: Colour, plain: Colour): Colour => (Math.floor((x - 2) / STRIPE) % 2 ? plain : dyed);
  for (let row = 0; row < 9; row++) {
    const inset = Math.floor((8 - row) / 2);
    stall.rect(2 + inset, 1 + row, 54 - 2 * inset, 1, (x) => striped(x, row < 2 ? light : base, "cream"));
  }
  stall.rect(2, 10, 54, 3, (x) => striped(x, shade, "linen"));
  stall.rect(2, 13, 54, 1, (x) =>
    (x - 2) % STRIPE === 0 || (x - 1) % STRIPE === 0 ? undefined : striped(x, shade, "linen"),
  );
}

/** A stall with its good heaped on the counter, and someone of the club behind it. */
export function drawStall(good: Good, { id, kit }: ClubBadge): Pixels {
  const [shade, base] = CANVAS[good];
  const stall = new Pixels(58, 54);
  stall.rect(5, 12, 48, 26, (x, y) => (y < 17 ? "umber" : x % 8 === 4 ? "umber" : "bark"));
  for (const x of [4, 52]) stall.rect(x, 12, 2, 40, (column) => (column === x ? "tan" : "sand"));
  for (const keeper of drawFootballer({ playerId: `${id}/${good}`, kit }, "stand", "front").slice(0, 1)) {
    stall.draw(keeper, 17, 15);
  }
  for (const [x, y] of [
    [6, 19],
    [37, 19],
    [3, 24],
    [10, 24],
    [33, 24],
    [39, 24],
  ] as const)
    stall.draw(drawGood(good), x, y);
  stall.rect(2, 37, 54, 3, (_x, y) => (y === 37 ? "peach" : "sand"));
  stall.rect(4, 40, 50, 12, (x, y) =>
    y === 40 ? "umber" : y % 4 === 0 || (x + 9 * (y >> 2)) % 23 === 0 ? "bark" : "tan",
  );
  stall.rect(19, 40, 20, 9, (x, y) => (y === 40 ? shade : y === 46 ? "cream" : y === 48 && x % 2 ? undefined : base));
  awning(stall, CANVAS[good]);
  return new Pixels(62, 56).shadow((mask) => mask.rect(0, 50, 56, 5, "ink")).draw(stall.outlined(), 3, 0);
}

const WALLS: readonly (readonly [Colour, Colour])[] = [
  ["linen", "cream"],
  ["tan", "sand"],
  ["sand", "peach"],
  ["ochre", "sand"],
];
const BUNTING: readonly Colour[] = ["red", "gold", "sea", "cream"];
const [HOUSE, HOUSES, STREET] = [52, 12, 60];

function house(square: Pixels, index: number): void {
  const [left, top] = [index * HOUSE, 5 + ((index * 7) % 4) * 3];
  const [shade, wall] = WALLS[(index * 3) % WALLS.length] ?? ["linen", "cream"];
  square.rect(left, top, HOUSE, STREET - top, (x, y) => (x === left || y < top + 6 ? shade : wall));
  square.rect(left, top, HOUSE, 4, (x, y) => (y === top + 3 ? "brick" : x % 4 < 2 ? "terracotta" : "clay"));
  for (const x of [left + 9, left + 35]) {
    square.rect(x - 3, top + 9, 14, 10, index % 2 ? "pine" : "sea").rect(x, top + 9, 8, 10, "slate");
    square.rect(x - 4, top + 16, 16, 4, (column, y) =>
      y === top + 16 || y === top + 19 || column % 2 ? "umber" : undefined,
    );
    square.rect(x + 1, top + 14, 3, 2, (index + x) % 3 ? "red" : "jade");
    square
      .ellipse(x + 4, 48, 10, 9, shade)
      .ellipse(x + 4, 49, 8, 8, "bark")
      .rect(x - 4, 49, 16, STREET - 49, "umber");
  }
}

/** The arcaded square behind the stalls, wide enough for any screen. */
export function drawSquare(): Pixels {
  const square = new Pixels(HOUSE * HOUSES, 82);
  for (let index = 0; index < HOUSES; index++) house(square, index);
  square.rect(0, STREET, square.width, 22, (x, y) => {
    const row = Math.floor((y - STREET) / 7);
    return (y - STREET) % 7 === 0 || (x + row * 11) % 22 === 0 ? "sand" : "linen";
  });
  for (let x = 0; x < square.width; x += 8) {
    const y = 3 + Math.round(7 * Math.sin((Math.PI * (x % 104)) / 104));
    const flag = BUNTING[(x / 8) % BUNTING.length] ?? "red";
    square
      .rect(x, y, 8, 1, "slate")
      .rect(x + 1, y + 1, 5, 2, flag)
      .rect(x + 2, y + 3, 3, 2, flag);
  }
  return square;
}
