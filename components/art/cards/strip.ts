import { seededRandom } from "@/lib/platform/rules/random";
import { Pixels } from "../pixels";
import { PACK, ripAt } from "./wrapper";

/** The room that the strip needs to curl, left of the pack and above it. */
const CURL_ROOM = { side: 8, above: 44 } as const;
/** How sharply loose paper bends, in radians a pixel, and the angle at which it leaves the rip. */
const BEND = 0.016;
const LIFT = 0.2;
const STEP = 0.5;
const FLECKS = 7;

function copyPixel(from: Pixels, x: number, y: number, to: Pixels, toX: number, toY: number): void {
  if (from.alphaAt(x, y) === 0 || toX < 0 || toY < 0 || toX >= to.width || toY >= to.height) return;
  const at = (y * from.width + x) * 4;
  to.data.set(from.data.subarray(at, at + 4), (toY * to.width + toX) * 4);
}

/** The top of a wrapper, ripped from the left for `torn` pixels. What is loose curls up behind the rip. */
export function drawStrip(wrapper: Pixels, torn: number): Pixels {
  const { side, above } = CURL_ROOM;
  const strip = new Pixels(PACK.width + 2 * side, above + PACK.seam + 6);
  for (let x = torn; x < PACK.width; x++)
    for (let y = 0; y < ripAt(x); y++) copyPixel(wrapper, x, y, strip, side + x, above + y);
  for (let x = 0; x < torn; x++) strip.dot(side + x, above + ripAt(x), "cream");

  let [edgeX, edgeY] = [side + torn, above + PACK.seam];
  for (let behind = STEP; behind <= torn; behind += STEP) {
    const angle = LIFT + behind * BEND;
    const [sin, cos, x] = [Math.sin(angle), Math.cos(angle), Math.floor(torn - behind)];
    [edgeX, edgeY] = [edgeX - cos * STEP, edgeY - sin * STEP];
    for (let y = 0; y < ripAt(x); y += STEP) {
      const up = PACK.seam - y;
      const [toX, toY] = [Math.floor(edgeX + sin * up), Math.floor(edgeY - cos * up)];
      if (y >= ripAt(x) - 1) strip.dot(toX, toY, "cream");
      else copyPixel(wrapper, x, Math.floor(y), strip, toX, toY);
    }
  }

  const random = seededRandom("flecks", torn);
  for (let fleck = 0; torn > 0 && torn < PACK.width && fleck < FLECKS; fleck++)
    strip.dot(side + torn - random.int(0, 12), above + PACK.seam + random.int(-5, 5), fleck % 2 ? "cream" : "gold");
  return strip;
}
