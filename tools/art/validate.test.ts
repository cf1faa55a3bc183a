import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { Pixels } from "@/components/art/pixels";
import { packAtlas } from "./atlas";
import { catalogue } from "@/components/art/catalogue";
import { drawIcon, ICON_FILES } from "./icon";
import { encodePng } from "./png";
import { pngFaults } from "./validate";

const sprite = () => new Pixels(8, 8).shadow((mask) => mask.rect(1, 5, 4, 2, "ink")).rect(3, 2, 3, 4, "red");

test("a sprite with a see-through shadow is valid", () => {
  expect(pngFaults(encodePng(sprite()))).toEqual([]);
});

test("a PNG saved without alpha is refused", () => {
  const file = PNG.sync.write(PNG.sync.read(encodePng(sprite())), { colorType: 2 });
  expect(pngFaults(file)).toEqual(["has no RGBA channel"]);
});

test("a sprite that brings its own ground is refused", () => {
  expect(pngFaults(encodePng(sprite().rect(0, 6, 8, 2, "grass")))).toEqual(["is not transparent outside at 0,6"]);
});

test("a pale fringe is refused as a halo", () => {
  const fringed = sprite();
  fringed.data.set([255, 255, 255, 90], (2 * 8 + 6) * 4);
  expect(pngFaults(encodePng(fringed))).toEqual(["has a halo at 6,2"]);
});

test("a file that is no PNG is refused", () => {
  expect(pngFaults(Buffer.from("GIF89a"))).toEqual(["is not a PNG"]);
});

test.each(Object.entries(catalogue()))("the %s atlas is valid and holds every sprite whole", (_, sprites) => {
  const { picture, places } = packAtlas(sprites);
  expect(pngFaults(encodePng(picture))).toEqual([]);
  for (const [name, { x, y, width, height }] of Object.entries(places)) {
    const cutOut = new Pixels(width, height);
    for (let row = 0; row < height; row++) {
      const from = ((y + row) * picture.width + x) * 4;
      cutOut.data.set(picture.data.subarray(from, from + width * 4), row * width * 4);
    }
    expect(Buffer.from(cutOut.data).equals(Buffer.from(sprites.get(name)?.data ?? [])), name).toBe(true);
  }
});

test("the icon in the repository is the one that the code draws", () => {
  for (const [file, size] of Object.entries(ICON_FILES)) {
    expect(PNG.sync.read(readFileSync(file)).data.equals(Buffer.from(drawIcon(size).data)), file).toBe(true);
  }
});
