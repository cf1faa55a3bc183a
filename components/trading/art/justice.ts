import { pixelMap, Pixels } from "@/components/art/pixels";

const TOMATO = pixelMap(`
  .....pj.....
  ...pjjpjj...
  ..rrpjjprc..
  .grrrprrcwc.
  grrrrrrrrccr
  grrrrrrrrrcr
  ggrrrrrrrrrr
  ggrrrrrrrrrr
  .ggrrrrrrrr.
  ..ggggrrgg..`);

const SPLAT = pixelMap(`
  ..r.......c.....
  ......rr.....r..
  .r..rrrrrc..rr..
  ...rrrcrrrrrr...
  rr.rrrryrrcr....
  .rrrryrrrrrrr.c.
  ..grrrrryrrrrr..
  ..ggrrrrrrrg....
  .g..ggrrgrrg..r.
  .....gr..gr.....
  .....gr...g.....
  .....g..........`);

const PULP = { p: "pine", j: "jade", g: "garnet", r: "red", c: "coral", w: "cream", y: "gold" } as const;

/** A shame token. */
export const drawTomato = (): Pixels => new Pixels(14, 12).stamp(TOMATO, 1, 1, PULP).outlined();

export const drawSplat = (): Pixels => new Pixels(16, 12).stamp(SPLAT, 0, 0, PULP);

const GAVEL = pixelMap(`
  .bbttt..............
  ubbttts.............
  ubbttts.............
  ooogggw.............
  ubbttts.............
  ubbtttsttttttttttts.
  ubbtttsbbbbbbbbbbbbu
  ubbttts.............
  ooogggw.............
  ubbttts.............
  ubbttts.............
  .ubbbb..............`);

export function drawGavel(): Pixels {
  const legend = { u: "umber", b: "bark", t: "tan", s: "sand", o: "ochre", g: "gold", w: "cream" } as const;
  return new Pixels(22, 14).stamp(GAVEL, 1, 1, legend).outlined();
}

/** What a suspended club is shown. */
export function drawRedCard(): Pixels {
  return new Pixels(12, 16)
    .rect(1, 1, 10, 14, (x, y) => (x < 3 || y > 13 ? "garnet" : x - y > 4 ? "coral" : "red"))
    .outlined();
}
