import { expect, test } from "vitest";
import { type Kit, KIT_COLOURS, KIT_PATTERNS } from "@/lib/clubs/rules/kit";
import { kitColourHex, PALETTE } from "../palette";
import { type Pixels, SHADOW } from "../pixels";
import { drawCrest } from "./crest";
import { drawFootballer, FIGURE } from "./footballer";
import { drawPortrait } from "./portrait";

const kit: Kit = { pattern: "plain", primary: "blue", secondary: "yellow", shorts: "white" };
const ids = Array.from({ length: 20 }, (_, id) => `id-${id}`);
const distinct = (pictures: Pixels[]) => new Set(pictures.map((picture) => picture.data.join())).size;
const pixelsOf = (picture: Pixels) =>
  Array.from({ length: picture.width * picture.height }, (_, at) => {
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    return { x, rgb: picture.rgbAt(x, y), alpha: picture.alphaAt(x, y) };
  });

test("every kit colour is a different colour", () => {
  expect(new Set(KIT_COLOURS.map(kitColourHex)).size).toBe(KIT_COLOURS.length);
});

test.each(["front", "right"] as const)("the six patterns can be told apart from the %s", (facing) => {
  const figures = KIT_PATTERNS.map((pattern) => ({ playerId: "pau", kit: { ...kit, pattern } }));
  expect(distinct(figures.flatMap((figure) => drawFootballer(figure, "stand", facing)))).toBe(6);
});

test.each(["walk", "run", "kick", "celebrate"] as const)("no frame of the %s cycle repeats another", (pose) => {
  const frames = drawFootballer({ playerId: "pau", kit }, pose, "right");
  expect(frames.length).toBeGreaterThan(1);
  expect(distinct(frames)).toBe(frames.length);
});

test.each(["left", "right"] as const)("the shadow falls to the left of a man facing %s", (facing) => {
  const shadow = drawFootballer({ playerId: "pau", kit }, "stand", facing)
    .flatMap(pixelsOf)
    .filter(({ alpha }) => alpha === SHADOW.alpha);
  expect(shadow.reduce((sum, { x }) => sum + x, 0) / shadow.length).toBeLessThan(FIGURE.footX - 3);
});

test.each([drawPortrait, drawCrest])("%o draws the same for one id and differs across twenty", (draw) => {
  expect(distinct([draw("pau", kit), draw("pau", kit)])).toBe(1);
  expect(distinct(ids.map((id) => draw(id, kit)))).toBeGreaterThanOrEqual(19);
});

test("people and crests use only the palette", () => {
  const pictures = ids.flatMap((id) => [
    drawPortrait(id, kit),
    drawCrest(id, kit),
    ...drawFootballer({ playerId: id, kit }, "run", "left"),
  ]);
  const used = new Set(pictures.flatMap(pixelsOf).flatMap(({ rgb, alpha }) => (alpha > 0 ? [rgb] : [])));
  expect(Object.values(PALETTE)).toEqual(expect.arrayContaining([...used]));
});
