import { EMBLEMS } from "../maps/emblems";
import { CLAY, CONCRETE, GOLD, type Material, WHITE } from "../kit/materials";
import { awning, casement, door, glass, lantern, sign } from "../kit/openings";
import { bush, cypress, hedge, olive, orangeTree, palm } from "../kit/plants";
import { doubled, perch, picture, scatter } from "../kit/props";
import { DOME, flatRoof, roundRoof, scales, solarPanels } from "../kit/roofs";
import type { Sketch } from "../kit/sketch";
import { type Block, chequered, ledge, plaster, wall } from "../kit/walls";
import { van } from "../kit/vehicles";
import { FRONT, type Looks, MIDDLE } from "./painter";

function cube(sketch: Sketch, block: Block, accent: Material, floor = CLAY): void {
  wall(sketch, block, plaster(WHITE), { plinth: [chequered("jade", "cream"), 5] });
  flatRoof(sketch, block, WHITE, floor);
  ledge(sketch, block.x, block.base - block.height + 2, block.width, accent);
}

/** The pharmacy's green cross, which is lit all night. */
function cross(sketch: Sketch, x: number, base: number, isLarge = false): void {
  const map = isLarge ? doubled(EMBLEMS.cross) : EMBLEMS.cross;
  picture(sketch, map, x, base);
  sketch.glow(x - (map.length >> 1), base - map.length, map.length, map.length, "lime").hang(2);
}

function entrance(sketch: Sketch, accent: Material): void {
  door(sketch, MIDDLE, FRONT, { leaf: accent, surround: CONCRETE, kind: "glass", width: 18, height: 21 });
  awning(sketch, 51, 89, 26, accent);
}

export const clinic: Looks = [
  (sketch, { accent }) => {
    olive(sketch, 98, 66);
    cypress(sketch, 22, 96);
    cube(sketch, { x: 32, base: FRONT, width: 64, height: 36, depth: 32 }, accent);
    perch(sketch, [
      ["cooling", 84, 66],
      ["pigeon", 40, 82],
    ]);
    door(sketch, MIDDLE, FRONT, { leaf: accent, surround: CONCRETE });
    for (const x of [43, 85]) casement(sketch, x, 97, { blind: accent, height: 12 });
    cross(sketch, MIDDLE, 76);
    sign(sketch, "CLINICA", MIDDLE, 80, accent);
    bush(sketch, 110, 106, "rose");
    scatter(sketch, [
      ["stretcher", 110, 124],
      ["cooler", 22, 122],
      ["geranium", 48, 126],
    ]);
  },
  (sketch, { accent }) => {
    orangeTree(sketch, 106, 56);
    cypress(sketch, 14, 62, 52);
    cube(sketch, { x: 10, base: 116, width: 108, height: 34, depth: 38 }, accent);
    solarPanels(sketch, 15, 56, 2);
    perch(sketch, [["cooling", 104, 62]]);
    cube(sketch, { x: 40, base: FRONT, width: 48, height: 58, depth: 34 }, accent);
    roundRoof(sketch, { x: MIDDLE, bottom: 48, radius: 16, height: 18 }, DOME, scales(accent));
    for (const x of [24, 103]) casement(sketch, x, 92, { shutters: accent, flowers: "rose" });
    entrance(sketch, accent);
    cross(sketch, MIDDLE, 76);
    sign(sketch, "CLINICA", MIDDLE, 78, accent);
    hedge(sketch, 6, 126, 34);
    scatter(sketch, [["stretcher", 104, 126]]);
  },
  (sketch, { accent }) => {
    palm(sketch, 106, 36, 60);
    cube(sketch, { x: 6, base: 112, width: 116, height: 58, depth: 38 }, accent);
    solarPanels(sketch, 11, 28, 3);
    perch(sketch, [
      ["cooling", 110, 32],
      ["pot", 98, 46],
    ]);
    for (const x of [16, 30, 98, 112])
      for (const y of [64, 88]) casement(sketch, x, y, { blind: accent, flowers: y < 70 ? "rose" : undefined });
    cube(sketch, { x: 40, base: FRONT, width: 48, height: 84, depth: 32 }, accent);
    roundRoof(sketch, { x: MIDDLE, bottom: 23, radius: 19, height: 23 }, DOME, scales(accent, WHITE));
    cross(sketch, MIDDLE, 73, true);
    entrance(sketch, accent);
    sign(sketch, "CLINICA", MIDDLE, 77, accent);
    hedge(sketch, 4, 126, 36);
    van(sketch, 86, 127, accent, true);
  },
  (sketch, { accent }) => {
    cube(sketch, { x: 4, base: 112, width: 120, height: 82, depth: 42 }, accent);
    sketch.ellipse(22, 8, 15, 11, "gold").ellipse(22, 8, 13, 9.4, "slate");
    sketch.stamp(["##...##", "##...##", "#######", "##...##", "##...##"], 19, 6, { "#": "cream" }).inlay();
    for (const y of [-3, 11]) solarPanels(sketch, 91, y, 3);
    for (const x of [9, 91])
      for (const y of [40, 63, 86]) {
        glass(sketch, x, y, 29, 15, { pane: [7, 14] });
        ledge(sketch, x - 2, y + 16, 33, accent);
      }
    for (const x of [8, 90]) hedge(sketch, x, 30, 31);
    cube(sketch, { x: 41, base: FRONT, width: 46, height: 104, depth: 26 }, accent);
    roundRoof(sketch, { x: MIDDLE, bottom: 4, radius: 22, height: 31 }, DOME, scales(accent, GOLD));
    cross(sketch, MIDDLE, 50, true);
    glass(sketch, 48, 55, 33, 20, { pane: [8, 10] });
    entrance(sketch, accent);
    sign(sketch, "CLINICA", MIDDLE, 78, accent);
    for (const x of [46, 82]) lantern(sketch, x, 102);
    for (const x of [12, 30]) bush(sketch, x, 126, "rose");
    van(sketch, 86, 127, accent, true);
  },
];
