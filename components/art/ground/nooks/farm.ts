import { grain, patches } from "../../draw/texture";
import type { Colour } from "../../palette";
import { CONCRETE, GREEN, WHITE, WOOD } from "../kit/materials";
import { door } from "../kit/openings";
import { bush, cypress, olive } from "../kit/plants";
import { scatter } from "../kit/props";
import { pitchedRoof, sheeting, tiles } from "../kit/roofs";
import { SURFACES } from "../kit/surfaces";
import { masonry, picketFence, planks, post, rubble, wall } from "../kit/walls";
import { neighbours, type Nook, patch } from "./nook";

const soil = (x: number, y: number): Colour => (grain(x >> 1, y) < 0.12 ? "sand" : y % 5 === 0 ? "bark" : "tan");

function field(crop: "vine" | "sunflower" | "lavender", columns: number, rows: number, gap: number): Nook {
  const [width, height] = [columns * 32, rows * 32];
  return {
    columns,
    rows,
    paint(sketch, colours) {
      sketch.rect(0, 4, width, height - 4, (x, y) =>
        Math.min(x, width - x, y - 4, height - y) < patches(x, y, 5) * 5 ? undefined : soil(x, y),
      );
      sketch.lay();
      for (let base = 15; base < height - 2; base += 14)
        for (let x = 10 + (base % 4); x < width - 8; x += gap) scatter(sketch, [[crop, x, base + (x % 2)]]);
      if (crop === "sunflower") scatter(sketch, [["scarecrow", width - 22, 27]], colours);
      if (crop === "lavender")
        scatter(sketch, [
          ["hive", 12, height],
          ["hive", 25, height + 1],
        ]);
      if (crop === "vine")
        scatter(sketch, [
          ["barrel", width - 8, height],
          ["wheelbarrow", width - 26, height + 1],
        ]);
    },
  };
}

export const vineyard = field("vine", 4, 2, 13);
export const sunflowers = field("sunflower", 3, 2, 9);
export const lavender = field("lavender", 3, 2, 12);

/** Where the balls that miss end up. */
export const pond: Nook = {
  columns: 4,
  rows: 3,
  paint(sketch) {
    const depthAt = (x: number, y: number): number =>
      0.72 + patches(x + 11, y, 26) * 0.3 - Math.hypot((x - 64) / 60, (y - 52) / 38);
    sketch.rect(0, 6, 128, 90, (x, y) => {
      const depth = depthAt(x, y);
      if (depth < -0.08 + grain(x, y) * 0.05) return undefined;
      if (depth < 0.04) return depth < 0 ? "sand" : "tan";
      if (depthAt(x, y - 4) < 0.04) return grain(x, y >> 2) < 0.3 ? "umber" : "bark";
      if (depthAt(x, y - 7) < 0.04) return "navy";
      if (grain((x + y * 3) >> 3, y) < 0.035) return depth > 0.3 ? "sky" : "haze";
      return depth < 0.07 ? "haze" : depth < 0.16 + ((x + y) & 1) * 0.08 ? "sky" : "sea";
    });
    sketch.inlay();
    sketch.rect(84, 46, 34, 12, planks(WOOD)).rect(84, 58, 34, 2, "umber").hang(2);
    scatter(sketch, [
      ["reeds", 26, 34],
      ["reeds", 33, 30],
      ["reeds", 19, 42],
      ["rock", 88, 27],
      ["lily", 40, 46],
      ["lily", 33, 55],
      ["duck", 58, 68],
      ["duckling", 47, 69],
      ["duckling", 39, 67],
      ["ball", 63, 48],
      ["ball", 70, 36],
      ["reeds", 96, 80],
      ["reeds", 103, 76],
      ["rock", 30, 84],
    ]);
    neighbours(sketch, [[92, 55]]);
    sketch.line(88, 49, 73, 45, "linen").ellipse(71, 46, 3, 2, "mist").inlay();
    bush(sketch, 112, 34, "gold");
  },
};

/** They keep the grass down, round the goal that the club had before. */
export const flock: Nook = {
  columns: 4,
  rows: 2,
  paint(sketch) {
    patch(sketch, 50, 30, 34, 12, SURFACES.dirt);
    const rusty = (x: number, y: number): Colour => (grain(x >> 1, y >> 1) < 0.3 ? "terracotta" : "cream");
    sketch
      .rect(26, 2, 48, 22, (x, y) =>
        ((x + y) % 4 && (x - y + 40) % 4) || patches(x, y, 9) > 0.58 ? undefined : "linen",
      )
      .inlay();
    sketch
      .rect(24, 0, 2, 28, rusty)
      .rect(74, 3, 2, 25, rusty)
      .line(24, 0, 75, 3, rusty)
      .line(24, 1, 75, 4, rusty)
      .stand(28);
    scatter(sketch, [
      ["pigeon", 40, 1],
      ["hay", 100, 22],
      ["sheep", 52, 31],
      ["grazer", 14, 42],
      ["grazer", 84, 44],
      ["lamb", 66, 50],
      ["sheep", 40, 58],
      ["dog", 100, 60],
    ]);
    neighbours(sketch, [[116, 52]]);
    post(sketch, 122, 52, 17, WOOD, 1);
  },
};

export const henhouse: Nook = {
  columns: 2,
  rows: 2,
  paint(sketch) {
    patch(sketch, 32, 42, 34, 22, SURFACES.dirt);
    const coop = { x: 8, base: 32, width: 28, height: 17, depth: 14 };
    wall(sketch, coop, planks(GREEN));
    pitchedRoof(sketch, coop, sheeting(CONCRETE, 0.4));
    sketch
      .rect(18, 22, 8, 10, "ink")
      .rect(18, 31, 8, 6, (_, y) => (y % 2 ? "sand" : "bark"))
      .inlay();
    scatter(sketch, [
      ["hay", 49, 30],
      ["hen", 44, 43],
      ["redHen", 14, 47],
      ["duckling", 34, 48],
      ["redHen", 54, 50],
    ]);
    picketFence(sketch, 2, 62, 62, WOOD);
  },
};

/** A shepherd's hut of dry stone. */
export const hut: Nook = {
  columns: 3,
  rows: 2,
  paint(sketch) {
    cypress(sketch, 74, 34, 56);
    sketch.rect(14, 6, 48, 46, (x, y) => {
      if (Math.hypot((x - 37.5) / 24, Math.max(0, 36 - y) / 30) > 1) return undefined;
      return y < 15 + grain(x, 0) * 4 ? (grain(x, y) < 0.3 ? "lime" : "grass") : rubble(x, y);
    });
    sketch.shade(14, 6, 7, 46).stand(52, 30);
    door(sketch, 38, 52, { kind: "open", arch: true, width: 10, height: 15 });
    scatter(sketch, [
      ["logs", 70, 54],
      ["blackCat", 40, 8],
      ["rock", 8, 60],
    ]);
  },
};

export const well: Nook = {
  columns: 2,
  rows: 2,
  paint(sketch) {
    patch(sketch, 28, 48, 28, 14, SURFACES.cobbles);
    olive(sketch, 44, 28);
    sketch.rect(14, 36, 26, 14, masonry()).ellipse(27, 49, 13, 4, masonry()).shade(14, 36, 5, 18);
    sketch.ellipse(27, 36, 13, 5, "peach").ellipse(27, 36, 9, 3, "night").stand(53, 14);
    for (const x of [14, 38]) post(sketch, x, 38, 20, WOOD);
    sketch.rect(27, 20, 1, 8, "linen").rect(25, 28, 5, 4, WHITE[0]).hang(0);
    pitchedRoof(sketch, { x: 14, base: 50, width: 26, height: 30, depth: 11 }, tiles());
    scatter(sketch, [
      ["geranium", 46, 54],
      ["cat", 9, 58],
    ]);
  },
};

/** It rolls the pitch on Saturdays. */
export const tractor: Nook = {
  columns: 2,
  rows: 1,
  paint(sketch) {
    patch(sketch, 32, 22, 34, 11, SURFACES.dirt);
    scatter(sketch, [
      ["hay", 54, 12],
      ["tractor", 20, 26],
    ]);
    sketch.rect(34, 20, 10, 1, "slate").ellipse(48, 21, 5, 5, "stone").ellipse(49, 20, 2, 2, "mist").stand(26);
  },
};
