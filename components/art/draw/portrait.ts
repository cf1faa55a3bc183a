import type { Kit } from "@/lib/clubs/rules/kit";
import { seededRandom } from "@/lib/platform/rules/random";
import type { Tier } from "@/lib/squad/rules/tiers";
import { BEARDS, EYES, FACES, MOUTHS, NOSES, PORTRAIT_HAIR, SHOULDERS } from "../maps/portrait";
import { KIT_RAMPS } from "../palette";
import { type Legend, Pixels } from "../pixels";
import { dressPortrait } from "./accessories";
import { clothAt } from "./kit-pattern";
import { type Looks, looksOf } from "./looks";

const SIZE = 32;
const MIDDLE = SIZE / 2;

function drawShoulders(picture: Pixels, kit: Kit, { skin }: Looks): void {
  const [left, top] = [2, 23];
  picture.rect(MIDDLE - 3, top - 3, 6, 4, (x, y) => (y < top || x < MIDDLE - 1 ? skin[0] : skin[1]));
  picture.rect(left, top, SIZE - 2 * left, SHOULDERS.length, (x, y) => {
    const letter = SHOULDERS[y - top]?.[x - left];
    if (letter === "s") return skin[1];
    if (letter === "c") return KIT_RAMPS[kit.secondary][x < MIDDLE ? 0 : 1];
    if (letter === ".") return undefined;
    const cloth = clothAt(kit, { x: x - MIDDLE, y: y - top, isSleeve: letter === "a", band: 4 });
    const isEdge = SHOULDERS[y - top - 1]?.[x - left] === ".";
    if (x < 6 || (x === SIZE - 7 && y > top + 4)) return cloth[0];
    return isEdge && x > MIDDLE ? cloth[2] : cloth[1];
  });
}

/** Head and shoulders, as on a sticker. */
export function drawPortrait(playerId: string, kit: Kit, looks = looksOf(playerId), tier: Tier = 1): Pixels {
  const { skin, hair } = looks;
  const random = seededRandom("face", playerId);
  const picture = new Pixels(SIZE, SIZE);
  const legend: Legend = {
    d: hair[0],
    h: hair[1],
    H: hair[2],
    z: skin[0],
    l: skin[2],
    w: "cream",
    e: "ink",
    m: "wine",
  };
  const face = FACES[["average", "stocky", "tall"].indexOf(looks.build)] ?? [];

  drawShoulders(picture, kit, looks);
  picture.rect(8, 5, 16, face.length, (x, y) => {
    const row = face[y - 5] ?? "";
    if (row[x - 8] !== "s") return undefined;
    if (x - 8 < row.indexOf("s") + 2) return skin[0];
    return y < 9 && y > 5 && x > 17 && x < 21 ? skin[2] : skin[1];
  });
  picture.stamp(random.pick(EYES), 11, 10, legend);
  picture.stamp(BEARDS[looks.beard], 9, 15, legend);
  picture.stamp(random.pick(NOSES), 14, 14, legend);
  picture.stamp(random.pick(MOUTHS), 13, 18, legend);

  const style = PORTRAIT_HAIR[looks.hairStyle];
  picture.stamp(style, 6, 2, legend);
  picture.rect(MIDDLE + 1, 2, 6, 7, (x, y) => {
    const isCrown = style[y - 2]?.[x - 6] === "h" && style[y - 3]?.[x - 6] === "h" && style[y - 4]?.[x - 6] === ".";
    return isCrown ? hair[2] : undefined;
  });
  return dressPortrait(picture, tier).outlined();
}
