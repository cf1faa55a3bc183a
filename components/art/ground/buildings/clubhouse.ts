import { EMBLEMS } from "../maps/emblems";
import { CLAY, GOLD, GREEN, PEACH, SANDSTONE, WHITE } from "../kit/materials";
import { balcony, casement, clock, door, glass, lantern, sign } from "../kit/openings";
import { BOUGAINVILLEA, bush, climber, cypress, hedge, olive, pine } from "../kit/plants";
import { banner, doubled, flag, perch, picture, scatter, SENYERA, washingLine } from "../kit/props";
import { chimney, endOnRoof, GABLE, pitchedRoof, roundRoof, scales, SPIRE, tiles } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { type Block, ledge, masonry, plaster, type Surface, wall } from "../kit/walls";
import { FRONT, type Looks, MIDDLE } from "./painter";

/** The broad gable of a Catalan farmhouse. */
function masia(sketch: Sketch, block: Block, face: Surface, rise: number): void {
  wall(sketch, block, face, { plinth: [masonry(), 5], quoins: SANDSTONE });
  endOnRoof(sketch, block, { profile: GABLE, rise, covering: tiles(), face, trim: CLAY });
}

export const clubhouse: Looks = [
  (sketch, { colours, accent }) => {
    pine(sketch, 98, 66, 62, -2);
    washingLine(sketch, 12, 44, 42, colours);
    masia(sketch, { x: 24, base: FRONT, width: 80, height: 32, depth: 36 }, plaster(WHITE, 0.27), 17);
    chimney(sketch, 82, 62);
    flag(sketch, MIDDLE, 68, 34, colours);
    door(sketch, MIDDLE, FRONT, { leaf: accent, arch: true });
    for (const x of [41, 87]) casement(sketch, x, 97, { shutters: accent, flowers: x < 50 ? "red" : undefined });
    sign(sketch, "CLUB", MIDDLE, 81, accent);
    perch(sketch, [["blackCat", 42, 68]]);
    bush(sketch, 13, 108, "rose");
    scatter(sketch, [
      ["butane", 110, 114],
      ["bench", 88, 126],
      ["ballBag", 46, 126],
      ["crate", 117, 122],
      ["cat", 18, 124],
    ]);
  },
  (sketch, { colours, accent }) => {
    cypress(sketch, 116, 72, 58);
    olive(sketch, 22, 52);
    const shed = { x: 92, base: 112, width: 31, height: 24, depth: 28 };
    wall(sketch, shed, masonry());
    pitchedRoof(sketch, shed, tiles());
    masia(sketch, { x: 20, base: FRONT, width: 88, height: 52, depth: 42 }, plaster(WHITE, 0.2), 20);
    chimney(sketch, 36, 38);
    flag(sketch, MIDDLE, 44, 36, colours);
    door(sketch, MIDDLE, FRONT, { leaf: accent, arch: true, width: 16 });
    for (const x of [39, 89]) {
      casement(sketch, x, 98, { shutters: accent });
      casement(sketch, x, 73, { shutters: accent, flowers: "red" });
    }
    casement(sketch, MIDDLE, 72, { shutters: accent, height: 15 });
    balcony(sketch, 53, 88, 22);
    picture(sketch, EMBLEMS.crest, MIDDLE, 68, colours).hang();
    lantern(sketch, 79, 99);
    climber(sketch, 22, FRONT, 28, 16, BOUGAINVILLEA);
    perch(sketch, [["pigeon", 116, 80]]);
    scatter(sketch, [
      ["barrel", 116, 120],
      ["bench", 92, 126],
      ["pot", 47, 126],
      ["moped", 13, 126],
    ]);
  },
  (sketch, { colours, accent }) => {
    pine(sketch, 32, 40, 60);
    const tower = { x: 88, base: 104, width: 34, height: 104, depth: 22 };
    wall(sketch, tower, masonry());
    pitchedRoof(sketch, tower, tiles(), 17);
    flag(sketch, 105, -17, 17, SENYERA);
    for (const x of [98, 112]) glass(sketch, x - 4, 7, 9, 13, { arch: true });
    ledge(sketch, 88, 22, 34, SANDSTONE);
    clock(sketch, 113, 60, 5);
    const wing = { x: 5, base: 114, width: 34, height: 32, depth: 40 };
    wall(sketch, wing, masonry());
    pitchedRoof(sketch, wing, tiles(), 12);
    casement(sketch, 15, 92, { blind: GREEN });
    masia(sketch, { x: 24, base: FRONT, width: 80, height: 62, depth: 42 }, plaster(PEACH), 19);
    chimney(sketch, 38, 28);
    flag(sketch, MIDDLE, 34, 36, colours);
    door(sketch, MIDDLE, FRONT, { leaf: accent, arch: true, width: 18, height: 23 });
    for (const x of [41, 87]) {
      casement(sketch, x, 98, { shutters: accent, flowers: "rose" });
      casement(sketch, x, 71, { shutters: accent, height: 16 });
    }
    casement(sketch, MIDDLE, 71, { shutters: accent, height: 16 });
    balcony(sketch, 32, 88, 64);
    for (const x of [52, 76]) banner(sketch, x, 80, 17, colours);
    for (const x of [48, 59, 70]) glass(sketch, x, 53, 10, 11, { arch: true, frame: "sand", pane: [9, 10] });
    climber(sketch, 112, 106, 36, 5, BOUGAINVILLEA);
    perch(sketch, [["pigeon", 86, 36]]);
    hedge(sketch, 3, 126, 40);
    scatter(sketch, [
      ["pot", 82, 126],
      ["moped", 112, 124],
    ]);
  },
  (sketch, { colours, accent }) => {
    const hall = { x: 10, base: 110, width: 108, height: 60, depth: 42 };
    wall(sketch, hall, plaster(PEACH));
    pitchedRoof(sketch, hall, scales(accent, GOLD), 14, GOLD);
    const tower = { x: 50, base: 100, width: 28, height: 100, depth: 0 };
    wall(sketch, tower, masonry(PEACH));
    roundRoof(sketch, { x: MIDDLE, bottom: -2, radius: 18, height: 27 }, SPIRE, scales(accent));
    clock(sketch, MIDDLE, 14, 7);
    for (const x of [5, 95]) {
      const turret = { x, base: 116, width: 28, height: 78, depth: 0 };
      wall(sketch, turret, masonry(PEACH), { plinth: [masonry(), 8] });
      roundRoof(sketch, { x: x + 14, bottom: 36, radius: 17, height: 26 }, SPIRE, scales(accent));
      flag(sketch, x + 14, 8, 18, x < 50 ? SENYERA : colours, 12);
      for (const y of [48, 90]) casement(sketch, x + 14, y, { arch: true, height: 15, flowers: "red" });
      banner(sketch, x + 14, 69, 17, colours);
    }
    const face = plaster(WHITE);
    const porch = { x: 36, base: FRONT, width: 56, height: 62, depth: 14 };
    wall(sketch, porch, face, { plinth: [masonry(), 6], quoins: SANDSTONE });
    endOnRoof(sketch, porch, { profile: GABLE, rise: 24, covering: scales(accent), face, trim: GOLD });
    picture(sketch, doubled(EMBLEMS.crest), MIDDLE, 68, colours).hang();
    for (const x of [50, 64, 78]) casement(sketch, x, 72, { arch: true, height: 15 });
    balcony(sketch, 41, 88, 46);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: GOLD, arch: true, width: 18, height: 23 });
    for (const x of [46, 82]) lantern(sketch, x, 98);
    for (const x of [2, 94]) hedge(sketch, x, 126, 32);
    for (const x of [41, 87]) {
      sketch.rect(x - 4, 119, 9, 7, masonry(WHITE)).stand(126);
      picture(sketch, EMBLEMS.trophy, x, 119).stand(126);
    }
  },
];
