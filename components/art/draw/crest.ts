import type { Kit } from "@/lib/clubs/rules/kit";
import { seededRandom } from "@/lib/platform/rules/random";
import { CREST_SHAPES, EMBLEMS } from "../maps/crest";
import { type Colour, KIT_RAMPS } from "../palette";
import { type Legend, Pixels } from "../pixels";
import { clothAt } from "./kit-pattern";

const [WIDTH, HEIGHT, MIDDLE] = [24, 28, 12];
const CHIEF_ROWS = 7;

const EMBLEM_LEGEND: Legend = {
  w: "cream",
  l: "linen",
  k: "ink",
  y: "gold",
  o: "ochre",
  g: "lime",
  p: "jade",
  b: "tan",
  r: "red",
  m: "wine",
  u: "purple",
  v: "rose",
  s: "mist",
};

/** What runs across the top: the four bars of the senyera, Sant Jordi's cross, a plain band or nothing. */
const CHIEFS: readonly ((x: number, y: number, kit: Kit) => Colour | undefined)[] = [
  (x) => (Math.floor((x + 1) / 2) % 2 === 0 ? "gold" : "red"),
  (x, y) => (x >= MIDDLE ? (x % 2 === 0 ? "gold" : "red") : x === 6 || y === 4 ? "red" : "cream"),
  (x, y, kit) => KIT_RAMPS[y === 4 && x % 4 === 0 ? kit.primary : kit.secondary][1],
  () => undefined,
];

/** The club's id chooses shape, rim and emblem; its kit supplies the field. */
export function drawCrest(clubId: string, kit: Kit): Pixels {
  const random = seededRandom("crest", clubId);
  const shape: readonly number[] = random.pick(CREST_SHAPES);
  const [chief, emblem] = [random.pick(CHIEFS), random.pick(EMBLEMS)];
  const rim = KIT_RAMPS[random.pick(["yellow", "yellow", "white"] as const)];
  const isInside = (x: number, y: number): boolean => Math.abs(x + 0.5 - MIDDLE) < (shape[y - 1] ?? 0);
  const isWithin = (x: number, y: number, depth: number): boolean =>
    isInside(x - depth, y) && isInside(x + depth, y) && isInside(x, y - depth) && isInside(x, y + depth);

  const crest = new Pixels(WIDTH, HEIGHT).rect(0, 0, WIDTH, HEIGHT, (x, y) => {
    if (!isInside(x, y)) return undefined;
    if (!isWithin(x, y, 1)) return x < MIDDLE ? rim[0] : rim[y < 10 ? 2 : 1];
    const band = y <= CHIEF_ROWS ? chief(x, y, kit) : undefined;
    if (band) return y === CHIEF_ROWS ? "ink" : band;
    const cloth = clothAt(kit, { x: x - MIDDLE, y: y - 9, isSleeve: Math.abs(x + 0.5 - MIDDLE) > 6, band: 4 });
    return isWithin(x, y, 2) ? cloth[1] : cloth[0];
  });
  const badge = new Pixels(12, 12).stamp(emblem, 1, 1, EMBLEM_LEGEND).outlined();
  return crest.draw(badge, 6, chief(0, 0, kit) ? 9 : 7).outlined();
}
