import type { Kit } from "@/lib/clubs/rules/kit";
import { EMBLEMS } from "./maps/emblems";
import { townsperson } from "./kit/crowd";
import { IRON, WHITE } from "./kit/materials";
import { glass, lantern, sign } from "./kit/openings";
import { BLOSSOM, bush, cypress, oak, olive, orangeTree, palm, pine, weeds, wildflowers } from "./kit/plants";
import { coloursOf, flag, picture, scatter, SENYERA } from "./kit/props";
import { Sketch } from "./kit/sketch";
import { wheel } from "./kit/vehicles";
import { cylinder, masonry, picketFence, wall } from "./kit/walls";
import { type Scenery, TILE } from "./sprite";

/** Scenery whose anchor is the middle of its foot. */
export function standing(width: number, height: number, paint: (sketch: Sketch) => void): Scenery {
  const sketch = new Sketch(width, height + 4, { x: width >> 1, y: height });
  paint(sketch);
  return sketch.finish();
}

export const TREE_KINDS = [
  "pine",
  "oak",
  "almond",
  "olive",
  "cypress",
  "orange",
  "palm",
  "bush",
  "flowers",
  "weeds",
  "stones",
] as const;
export type TreeKind = (typeof TREE_KINDS)[number];
export const TREE_VARIANTS = 3;

export function drawTree(kind: TreeKind, variant: number): Scenery {
  const nth = Math.abs(variant) % TREE_VARIANTS;
  const trees: Record<TreeKind, () => Scenery> = {
    pine: () => standing(68, 76, (sketch) => pine(sketch, 0, 0, 54 + nth * 8, nth * 4 - 4)),
    oak: () => standing(84, 86, (sketch) => oak(sketch, 0, 0, 0.8 + nth * 0.15)),
    almond: () => standing(60, 60, (sketch) => oak(sketch, 0, 0, 0.6 + nth * 0.07, BLOSSOM)),
    weeds: () => standing(34, 24, (sketch) => weeds(sketch, nth)),
    stones: () =>
      standing(30, 16, (sketch) =>
        scatter(sketch, [
          [nth ? "rock" : "logs", -4, -3],
          ["rock", nth * 3, 0],
        ]),
      ),
    olive: () => standing(44, 44, (sketch) => olive(sketch, 0, 0, nth * 3 - 3)),
    cypress: () => standing(22, 70, (sketch) => cypress(sketch, 0, 0, 44 + nth * 9)),
    orange: () => standing(36, 40, (sketch) => orangeTree(sketch, nth - 1, 0)),
    palm: () => standing(44, 70, (sketch) => palm(sketch, 0, 0, 48 + nth * 8)),
    flowers: () => standing(34, 24, (sketch) => wildflowers(sketch, nth)),
    bush: () => standing(26, 18, (sketch) => bush(sketch, 0, 0, ([undefined, "rose", "gold"] as const)[nth])),
  };
  return trees[kind]();
}

export function drawLamp(): Scenery {
  return standing(16, 44, (sketch) => {
    const lamp = ["...d...", "..dsd..", ".ddssd.", "ddddssd", ".ywwwy.", ".ywwwy.", ".yywyy.", "..yyy..", "..ddd.."];
    sketch.rect(-1, -31, 2, 31, (x) => (x < 0 ? "slate" : "stone")).rect(-2, -7, 4, 7, cylinder(-2, 4, IRON));
    sketch.rect(-3, -2, 6, 2, "slate").rect(-3, -28, 6, 1, "slate");
    picture(sketch, lamp, 0, -31).glow(-2, -36, 5, 4, "cream").stand(0).lamp(0, 0, 52).lamp(0, -34, 14, "halo");
  });
}

/** One tile of fence, running right or down from the anchor. */
export function drawFence(direction: "across" | "down"): Scenery {
  const sketch = new Sketch(TILE + 8, TILE + 18, { x: 4, y: 14 });
  if (direction === "across") picketFence(sketch, 0, 0, TILE, WHITE, 8);
  else
    for (let base = 0; base < TILE; base += 8)
      sketch
        .rect(0, base - 6, 1, 9, "mist")
        .rect(-1, base - 10, 3, 7, cylinder(-1, 3, WHITE))
        .stand(base, 7);
  return sketch.finish();
}

/** Two tiles clear between the piers. */
export function drawGate(kit: Kit): Scenery {
  const colours = coloursOf(kit);
  return standing(120, 80, (sketch) => {
    for (let x = -TILE; x < TILE; x++) {
      const y = Math.round(-52 + (x / TILE) ** 2 * 12);
      sketch.rect(x, y, 1, 6, (_, row) => (row === y || row === y + 5 || x % 4 === 0 ? "slate" : undefined));
    }
    sketch.cast(0).inlay();
    for (const x of [-TILE - 12, TILE]) {
      wall(sketch, { x, base: 0, width: 12, height: 40, depth: 0 }, masonry());
      sketch.rect(x - 2, -46, 16, 6, (_, y) => (y < -42 ? "peach" : "tan")).hang(1);
      flag(sketch, x + 6, -44, 24, x < 0 ? colours : SENYERA);
      lantern(sketch, x + 6, -31);
    }
    picture(sketch, EMBLEMS.crest, 0, -52, colours).hang(0);
    sign(sketch, "CIUTAT ESPORTIVA", 0, -50, colours[0]);
  });
}

/** The visitors' coach, in their colours. */
export function drawBus(kit: Kit, facing: "left" | "right"): Scenery {
  const colours = coloursOf(kit);
  const nose = facing === "left" ? -1 : 1;
  /** The left edge of something `width` wide whose middle is `ahead` of the coach's. */
  const at = (ahead: number, width: number): number => Math.round(ahead * nose - width / 2);
  return standing(108, 54, (sketch) => {
    sketch.rect(-50, -48, 100, 44, (x, y) => {
      const [ahead, down] = [(x + 0.5) * nose, y + 48];
      if (Math.abs(ahead) > (ahead > 0 ? Math.min(50, 43 + down / 3) : 47 + down)) return undefined;
      if (down < 13) return down === 12 ? "mist" : x % 10 === 0 && down > 1 && down < 10 ? "linen" : "cream";
      if (down > 41) return "slate";
      if (down < 29) return "linen";
      return colours[Math.abs(down - 35 + Math.sin(ahead / 14) * 3) < 1.6 ? 1 : 0][down > 39 ? 1 : 2];
    });
    sketch.rect(at(49, 3), -13, 3, 3, "gold").glow(at(49, 3), -13, 3, 3, "cream");
    sketch
      .rect(at(-49, 2), -15, 2, 5, "red")
      .stand(0, 34)
      .lamp(nose * 66, -6, 24);
    for (const ahead of [-22, 14])
      sketch.rect(at(ahead, 14), -46, 14, 6, (_, y) => (y > -42 ? "stone" : "mist")).hang(1);
    glass(sketch, at(-9, 73), -33, 73, 12, { frame: "slate", pane: [12, 12] });
    for (let seat = 0; seat < 6; seat++) {
      const x = at(-9, 73) + 6 + seat * 12;
      townsperson(sketch, x, -22, colours, 8).inlay();
    }
    glass(sketch, at(38, 13), -32, 13, 24, { frame: "slate", pane: [6, 15] });
    for (const ahead of [-30, 21]) wheel(sketch, at(ahead, 0), 0, 6);
  });
}
