import { GOLD, STEEL, WHITE, WOOD } from "../kit/materials";
import { sign } from "../kit/openings";
import { perch, scatter } from "../kit/props";
import type { Sketch } from "../kit/sketch";
import { bricks, ledge, post, wrap } from "../kit/walls";

function crane(sketch: Sketch, x: number, base: number): void {
  const top = base - 112;
  const truss = (along: number, across: number): "gold" | "ochre" | undefined =>
    across === 0 ? "ochre" : across === 5 || Math.abs(wrap(along, 10) - 5) === across ? "gold" : undefined;
  sketch.rect(x, top - 10, 6, 122, (column, y) => truss(y, column - x));
  sketch.rect(x - 72, top, 88, 6, (column, y) => truss(column, top + 5 - y));
  sketch.rect(x + 10, top + 4, 8, 8, "mist").rect(x - 7, top + 6, 7, 8, "gold");
  sketch
    .rect(x - 6, top + 7, 4, 4, "sky")
    .rect(x - 4, base - 4, 14, 4, "mist")
    .stand(base);
  sketch.line(x + 2, top - 10, x - 50, top - 1, "slate").line(x + 3, top - 10, x + 14, top - 1, "slate");
  sketch.rect(x - 56, top + 6, 1, 18, "ink").inlay();
  perch(sketch, [["box", x - 56, top + 34]]);
}

function scaffold(sketch: Sketch, x: number, base: number, bays: number): void {
  const [bay, lift] = [26, 24];
  for (let at = 0; at < bays; at++) {
    const [low, high] = at % 2 ? [0, bay] : [bay, 0];
    for (const y of [base, base - lift])
      sketch.line(x + at * bay + low, y - 2, x + at * bay + high, y - lift + 2, "mist");
  }
  sketch.cast(base).inlay();
  for (const y of [base - lift, base - lift * 2]) {
    sketch.rect(
      x - 3,
      y - 3,
      bays * bay + 8,
      5,
      (column, row) => WOOD[row > y || column % 17 === 0 ? 1 : row % 2 ? 2 : 3],
    );
    sketch.stand(base);
  }
  for (let at = 0; at <= bays; at++) post(sketch, x + at * bay, base, lift * 2 + 10, STEEL);
  sketch.rect(x + 6, base - lift - 8, 9, lift + 8, (column, y) =>
    column === x + 6 || column === x + 14 || y % 4 === 0 ? "sand" : undefined,
  );
  sketch.hang(0);
}

function barrier(sketch: Sketch, x: number, base: number): void {
  for (const left of [x + 2, x + 18]) post(sketch, left, base, 7, WHITE);
  sketch.rect(x, base - 10, 22, 4, (column, y) => (wrap(column + y, 8) < 4 ? "red" : "cream")).stand(base);
}

export function site(sketch: Sketch, side: number): void {
  const [middle, base] = [side / 2, side - 10];
  const bays = Math.floor((side - 20) / 26);
  for (let back = base - 180; back > 0 && back < base; back += 90) scaffold(sketch, middle - bays * 13 - 1, back, bays);
  crane(sketch, side - 22, base - 22);
  scaffold(sketch, middle - bays * 13 - 1, base, bays);
  sign(sketch, "OBRES", middle, base - 30, GOLD);
  sketch.ellipse(middle + 26, base + 4, 11, 8, (x, y) =>
    y > base + 5 ? undefined : x - y < middle - base + 22 ? "tan" : "sand",
  );
  sketch.stand(base + 6);
  sketch.rect(middle - 30, base - 4, 14, 9, bricks()).stand(base + 5, 7);
  ledge(sketch, middle - 31, base + 5, 16, WOOD);
  for (const x of [5, side - 27]) barrier(sketch, x, side - 2);
  scatter(sketch, [
    ["mixer", middle + 8, base + 7],
    ["cone", middle - 9, base + 8],
    ["sack", middle + 30, base - 50],
  ]);
}
