import { EMBLEMS } from "../maps/emblems";
import { townsperson } from "../kit/crowd";
import { type Material, NAVY, RED, SANDSTONE, STEEL, WHITE } from "../kit/materials";
import { awning, clock, door, glass, lantern, sign } from "../kit/openings";
import { bush, cypress, hedge, olive, palm, pine } from "../kit/plants";
import { banner, bunting, type Colours, doubled, flag, perch, picture, scatter, SENYERA } from "../kit/props";
import { pitchedRoof, roundRoof, scales, SPIRE, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { bricks, ledge, masonry, planks, plaster, post, wall } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

/** A kiosk under a pointed hat, with someone at the window. Returns the row of its tip. */
function booth(sketch: Sketch, x: number, base: number, width: number, height: number, accent: Material): number {
  const block = { x: x - width / 2, base, width, height, depth: 0 };
  wall(sketch, block, plaster(WHITE), { plinth: [planks(RED), 9] });
  const rise = Math.round(width * 0.95);
  const bottom = base - height - 2;
  roundRoof(sketch, { x, bottom, radius: width / 2 + 4, height: rise }, SPIRE, scales(accent));
  glass(sketch, x - 8, base - 26, 16, 16, { arch: true, frame: "garnet", pane: [16, 16] });
  sketch.stamp([".uuuu.", "uppppu", "pkppkp", "pppppp", ".pppp.", "rrwwrr"], x - 3, base - 17, {
    u: "umber",
    p: "peach",
    k: "ink",
    r: "red",
    w: "cream",
  });
  ledge(sketch, x - 10, base - 11, 20, SANDSTONE);
  sketch.lamp(x, base, 18);
  return bottom - rise - 3;
}

function rope(sketch: Sketch, x: number, base: number, spans: number, accent: Material): void {
  for (let left = x; left < x + spans * 11; left += 11)
    sketch.stamp(["r.........r", ".rr.....rr.", "...rrrrr..."], left + 1, base - 8, { r: "red" }).inlay();
  for (let left = x; left <= x + spans * 11; left += 11) post(sketch, left, base, 9, accent);
}

function queue(sketch: Sketch, x: number, base: number, count: number, colours: Colours): void {
  for (let at = 0; at < count; at++) townsperson(sketch, x + at * 10, base + (at % 2), colours).stand(base);
}

function turnstile(sketch: Sketch, width: number, height: number): void {
  door(sketch, MIDDLE, FRONT, { kind: "open", arch: true, width, height });
  sketch.rect(MIDDLE - 1, FRONT - 15, 2, 15, "mist");
  for (const y of [4, 8, 12]) sketch.rect(MIDDLE - 7, FRONT - y, 14, 1, (x) => STEEL[x < MIDDLE ? 1 : 3]);
  sketch.inlay();
}

export const ticketOffice: Looks = [
  (sketch, { accent, colours }) => {
    olive(sketch, 100, 80);
    cypress(sketch, 28, 92);
    flag(sketch, MIDDLE, booth(sketch, MIDDLE, FRONT, 40, 42, accent), 12, colours, 11);
    sign(sketch, "ENTRADES", MIDDLE, 83, RED);
    bush(sketch, 32, 118, "red");
    queue(sketch, 94, 119, 2, colours);
    rope(sketch, 86, 126, 3, accent);
    scatter(sketch, [
      ["menu", 16, 124],
      ["pigeon", 46, 127],
    ]);
  },
  (sketch, { accent, colours }) => {
    pine(sketch, 62, 58, 56);
    const gate = { x: 36, base: FRONT, width: 56, height: 42, depth: 24 };
    wall(sketch, gate, bricks());
    pitchedRoof(sketch, gate, tiles());
    turnstile(sketch, 22, 26);
    for (const x of [27, 101]) flag(sketch, x, booth(sketch, x, FRONT, 32, 38, accent), 12, colours, 11);
    picture(sketch, EMBLEMS.ticket, MIDDLE, 74).hang(2);
    sign(sketch, "ENTRADES", MIDDLE, 79, RED);
    bunting(sketch, [29, 48, 100, 48], colours);
    for (const x of [10, 84]) rope(sketch, x, 127, 3, accent);
  },
  (sketch, { accent, colours }) => {
    for (const x of [22, 106]) palm(sketch, x, 56, 60);
    const gate = { x: 30, base: FRONT, width: 68, height: 66, depth: 34 };
    wall(sketch, gate, bricks(), { plinth: [masonry(), 6] });
    pitchedRoof(sketch, gate, scales(NAVY), 16, accent);
    turnstile(sketch, 28, 32);
    clock(sketch, MIDDLE, 64, 6);
    for (const x of [46, 82]) banner(sketch, x, 60, 22, colours);
    for (const x of [22, 106]) {
      flag(sketch, x, booth(sketch, x, FRONT, 32, 54, accent), 12, x < 50 ? SENYERA : colours, 11);
      awning(sketch, x - 12, 82, 25, RED);
    }
    picture(sketch, doubled(EMBLEMS.ticket), MIDDLE, 46).hang(3);
    sign(sketch, "ENTRADES", MIDDLE, 74, RED);
    queue(sketch, 96, 125, 3, colours);
    rope(sketch, 6, 127, 3, accent);
  },
  (sketch, { accent, colours }) => {
    for (const x of [36, 92]) booth(sketch, x, 70, 24, 52, accent);
    const gate = { x: 28, base: FRONT, width: 72, height: 86, depth: 26 };
    wall(sketch, gate, bricks(), { plinth: [masonry(), 8] });
    pitchedRoof(sketch, gate, scales(NAVY), 12, accent);
    roundRoof(sketch, { x: MIDDLE, bottom: 18, radius: 19, height: 34 }, SPIRE, scales(accent, RED));
    flag(sketch, MIDDLE, -19, 14, colours);
    turnstile(sketch, 32, 42);
    picture(sketch, doubled(EMBLEMS.ticket), MIDDLE, 52).hang(2);
    for (const x of [20, 108]) {
      flag(sketch, x, booth(sketch, x, FRONT, 30, 76, accent), 12, x < 50 ? SENYERA : colours, 11);
      awning(sketch, x - 12, 82, 25, RED);
      clock(sketch, x, 68, 6);
    }
    sign(sketch, "ENTRADES", MIDDLE, 56, RED, 2);
    for (const x of [41, 87]) lantern(sketch, x, 92);
    perch(sketch, [["pigeon", 42, 32]]);
    queue(sketch, 90, 125, 4, colours);
    hedge(sketch, 3, 127, 38);
  },
];
