import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { drawPitch } from "@/components/art/draw/pitch";
import { drawSky, drawVillage, VILLAGE } from "@/components/art/draw/village";
import { BUILDING_KINDS, sizeOf } from "@/lib/ground/rules/buildings";
import { Pixels } from "@/components/art/pixels";
import { packAtlas } from "./atlas";
import { catalogue } from "@/components/art/catalogue";
import { drawIcon, ICON_FILES } from "./icon";
import { encodePng } from "./png";
import { drawTemplate, misfits } from "./template";
import { pngFaults } from "./validate";

const FOLDER = "art-sheets";
const ZOOM = 2;

function write(file: string, pixels: Pixels): string {
  writeFileSync(file, encodePng(pixels));
  return file;
}

/** Packs the atlases, draws the sheets that are for looking at, and returns the files to validate. */
function drawEverything(): string[] {
  mkdirSync(FOLDER, { recursive: true });
  const atlases = Object.entries(catalogue()).map(([name, sprites]) => ({ name, ...packAtlas(sprites) }));
  const scenes = [
    new Pixels(VILLAGE.width, VILLAGE.height).draw(drawSky(), 0, 0).draw(drawVillage(), 0, 0),
    drawPitch(),
  ];
  const contents = packAtlas(
    new Map([...scenes, ...atlases.map(({ picture }) => picture)].map((picture, at) => [`${at}`, picture])),
  ).picture;
  const sheet = new Pixels(contents.width, contents.height).rect(0, 0, contents.width, contents.height, "linen");
  write(path.join(FOLDER, "contact-sheet.png"), sheet.draw(contents, 0, 0).enlarged(ZOOM));
  for (const { name, places } of atlases) writeFileSync(path.join(FOLDER, `${name}.json`), JSON.stringify(places));
  return [
    ...Object.entries(ICON_FILES).map(([file, size]) => write(file, drawIcon(size))),
    ...[...new Set(BUILDING_KINDS.map(sizeOf))].map((tiles) =>
      write(path.join(FOLDER, `template-${tiles}x${tiles}.png`), drawTemplate(tiles).pixels),
    ),
    ...atlases.map(({ name, picture }) => write(path.join(FOLDER, `${name}.png`), picture)),
  ];
}

function faultsOf(file: string): string[] {
  try {
    return pngFaults(readFileSync(file));
  } catch {
    return ["cannot be read"];
  }
}

const named = process.argv.slice(2);
const files = named.length > 0 ? named : drawEverything();
const faults = files.flatMap((file) => faultsOf(file).map((fault) => `${file} ${fault}`));
if (named.length === 0) faults.push(...misfits());
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
} else console.log(`Valid: ${files.join(", ")}`);
