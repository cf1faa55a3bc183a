import type { Landmark } from "@/lib/world/rules/map/landmarks";
import { grain } from "../draw/texture";
import { BLUE, BRICK, GOLD, GREEN, IRON, ORANGE, RED, SANDSTONE, WHITE, WOOD } from "../ground/kit/materials";
import { sign } from "../ground/kit/openings";
import { foliage } from "../ground/kit/plants";
import { flag, SENYERA } from "../ground/kit/props";
import type { Sketch } from "../ground/kit/sketch";
import { cylinder, wrap } from "../ground/kit/walls";
import type { Scenery } from "../ground/sprite";
import { crowd, floodlight, pitch } from "./grounds";
import { awning, beast, house, onCell, tent, tree } from "./miniatures";

const LANDMARKS: Readonly<Record<Landmark["type"], (sketch: Sketch) => void>> = {
  bar(sketch) {
    house(sketch, 0, 5, { width: 26, height: 14, shutters: "pine" });
    awning(sketch, -14, -4, 28, RED);
    sign(sketch, "BAR", 0, -20, GOLD);
    for (const x of [-13, 13]) {
      sketch.rect(x, 10, 1, 7, "linen").rect(x - 2, 14, 5, 1, "cream");
      sketch.ellipse(x + 0.5, 9, 6, 3, (column) => (wrap(column, 4) < 2 ? "gold" : "orange")).stand(17);
    }
  },
  roastery(sketch) {
    sketch
      .rect(10, -28, 5, 30, cylinder(10, 5, BRICK))
      .rect(9, -29, 7, 2, "sand")
      .stand(2, 30);
    for (const puff of [0, 1, 2])
      sketch.ellipse(11 - puff * 5, -33 - puff * 3, 2 + puff, 2 + puff / 2, "cream").inlay();
    house(sketch, -3, 8, { width: 25, height: 12, wall: BRICK, roof: IRON, shutters: "gold" });
    for (const x of [-15, 6, 13])
      sketch
        .rect(x, 11, 5, 6, cylinder(x, 5, SANDSTONE))
        .rect(x + 1, 11, 3, 2, "umber")
        .stand(17);
  },
  farm(sketch) {
    sketch
      .rect(9, -15, 9, 19, cylinder(9, 9, SANDSTONE))
      .ellipse(13.5, -15, 4.5, 4, cylinder(9, 9, BRICK))
      .stand(4, 20);
    house(sketch, -5, 4, { width: 22, height: 10, wall: WHITE, roof: RED, shutters: "garnet", isGabled: true });
    for (const x of [-13, -3, 8]) beast(sketch, x, 12 + (x & 2), "bark", "red");
    sketch.rect(-18, 15, 37, 4, (x, y) => (y === 16 || wrap(x, 4) === 2 ? "cream" : undefined)).stand(19);
  },
  market(sketch) {
    tent(sketch, 0, -1, 12, [GREEN, WHITE]);
    for (const [left, cloth] of [[-19, ORANGE] as const, [4, BLUE] as const]) {
      sketch.rect(left + 1, 8, 14, 8, (x, y) =>
        y > 13 ? "bark" : y < 11 ? "umber" : grain(x, y) < 0.7 ? "gold" : "lime",
      );
      sketch.stand(16, 9);
      awning(sketch, left, 4, 16, cloth);
    }
  },
};

export const LANDMARK_TYPES = ["bar", "roastery", "farm", "market"] as const;

export function drawLandmark(type: Landmark["type"]): Scenery {
  return onCell((sketch) => {
    sketch.ellipse(0, 4, 24, 19, (x, y) =>
      Math.hypot(x / 24, (y - 4) / 19) > 0.9 ? "tan" : grain(x >> 1, y) < 0.2 ? "peach" : "sand",
    );
    sketch.lay();
    LANDMARKS[type](sketch);
  });
}

function worldTree(sketch: Sketch, base: number): void {
  for (let up = 0; up < 60; up++) {
    const half = Math.round(9 + 14 * (1 - up / 60) ** 5 + Math.max(0, up - 40) * 0.8);
    const bark = cylinder(-half, half * 2, WOOD);
    sketch.rect(-half, base - up, half * 2, 1, (x, y) => (grain(x, y >> 3) < 0.2 ? "umber" : bark(x, y)));
  }
  for (const [up, reach] of [
    [108, 1],
    [94, 2],
    [79, 3],
    [63, 3],
  ] as const)
    for (let nth = -reach; nth <= reach; nth++)
      foliage(sketch, nth * 19 + grain(nth, up) * 6 - 3, base - up + nth * nth * 1.3, 16, 11);
  for (let fruit = 0; fruit < 34; fruit++) {
    const [turn, out] = [fruit * 2.4, Math.sqrt((fruit + 0.5) / 34)];
    const [x, y] = [Math.round(Math.cos(turn) * out * 58), Math.round(base - 80 + Math.sin(turn) * out * 26)];
    sketch
      .rect(x, y, 3, 3, "gold")
      .dot(x + 2, y, "cream")
      .dot(x, y + 2, "ochre");
  }
  sketch.grow(base);
}

/** An amphitheatre under the ash tree that gives it its name. It spreads over the cells around its own. */
export function drawArena(): Scenery {
  const fans = crowd([RED, GOLD]);
  const paint = (sketch: Sketch): void => {
    sketch.ellipse(0, 10, 112, 84, (x, y) => (wrap(Math.round(Math.hypot(x, (y - 10) * 1.33)), 9) ? "linen" : "sand"));
    sketch.lay();
    worldTree(sketch, -42);
    for (const x of [-74, 74]) floodlight(sketch, x, -22, 46);
    for (let x = -84; x < 84; x++) {
      const rim = Math.round(Math.sqrt(1 - ((x + 0.5) / 84) ** 2) * 50);
      const bay = wrap(Math.round(Math.asin((x + 0.5) / 84) * 84) + 2, 9);
      sketch.rect(x, rim, 1, 26, (_, y) => {
        const storey = (y - rim) % 13;
        if (bay < 5 && storey > (bay % 4 ? 3 : 4) && storey < 12) return "umber";
        return SANDSTONE[(storey === 0 ? 1 : 0) + (x < -40 ? 1 : 2)];
      });
    }
    sketch.ellipse(0, 0, 84, 50, (x, y) => {
      const out = Math.hypot(x / 84, y / 50);
      if (out > 0.93) return "peach";
      if (Math.hypot(x / 56, (y - 7) / 31) < 1) return "clay";
      return wrap(Math.atan2(y / 50, x / 84), Math.PI / 7) < 0.035 ? "linen" : fans(x, y);
    });
    sketch.stand(74, 26);
    pitch(sketch, 7, 36, 18);
    for (const x of [-80, -50, 44, 78]) flag(sketch, x, Math.abs(x) > 60 ? 10 : -38, 24, SENYERA);
    sign(sketch, "YGGDRASIL", 0, 50, RED);
    for (const x of [-100, -84, -62, 62, 84, 100])
      tree(sketch, "cypress", x, 122 - Math.round(Math.abs(x) * 0.68), 1.3);
  };
  return onCell(paint, 236, 276);
}
