import type { Kit } from "@/lib/clubs/rules/kit";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { TILE_KINDS } from "@/lib/ground/rules/tiles";
import { Pixels } from "../pixels";
import { drawBuilding, drawSite } from "./building";
import { drawFurniture, FURNITURE_KINDS } from "./furniture";
import { drawChurch, drawHouse, HOUSE_VARIANTS } from "./houses";
import { drawBubble, drawCoin, drawGlint } from "./markers";
import { drawNook, isNook, NOOKS } from "./nooks";
import { drawTownsperson } from "./people";
import { drawBus, drawFence, drawGate, drawLamp, drawTree, TREE_KINDS, TREE_VARIANTS } from "./scenery";
import { putAtNoon, type Scenery } from "./sprite";
import { drawMud, drawPuddle, drawTerrain } from "./terrain";

export const SAMPLE_KIT: Kit = { pattern: "stripes", primary: "blue", secondary: "white", shorts: "black" };
const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

interface NamedBuilding {
  readonly name: string;
  readonly kind: BuildingKind;
  readonly scenery: Scenery;
}

/** Every look of every building, each good of the allotment, and both sizes of building site. */
export function everyBuilding(): NamedBuilding[] {
  const buildings = BUILDING_KINDS.flatMap((kind) =>
    (kind === "allotment" ? (["corn", "coffee", "turkey"] as const) : (["corn"] as const)).flatMap((good) =>
      ([0, 1, 2, 3] as const).map((look) => ({
        name: kind === "allotment" ? `${kind}/${good}/${look}` : `${kind}/${look}`,
        kind,
        scenery: drawBuilding({ kind, look, good, kit: SAMPLE_KIT }),
      })),
    ),
  );
  const sites = (["shop", "stadium"] as const).map((kind) => ({ name: `site/${kind}`, kind, scenery: drawSite(kind) }));
  return [...buildings, ...sites];
}

function withShadow(scenery: Scenery): Pixels {
  const shadow = scenery.shadow();
  const left = Math.max(scenery.anchorX, shadow.anchorX);
  const { width, height } = scenery.pixels;
  const tall = Math.max(height, scenery.anchorY + shadow.pixels.height - shadow.anchorY);
  return putAtNoon(new Pixels(left + width - scenery.anchorX, tall), scenery, left, scenery.anchorY);
}

type Named<Picture> = readonly [string, Picture];
const frames = (name: string, all: readonly Pixels[]): Named<Pixels>[] => all.map((one, at) => [`${name}/${at}`, one]);

function everyScenery(): Named<Scenery>[] {
  return [
    ...TREE_KINDS.flatMap((kind) => upTo(TREE_VARIANTS).map((at) => [`${kind}/${at}`, drawTree(kind, at)] as const)),
    ...FURNITURE_KINDS.flatMap((kind) =>
      upTo(3).map((at) => [`${kind}/${at}`, drawFurniture(kind, at, SAMPLE_KIT)] as const),
    ),
    ...Object.keys(NOOKS)
      .filter(isNook)
      .map((kind) => [kind, drawNook(kind, SAMPLE_KIT)] as const),
    ...upTo(HOUSE_VARIANTS).map((at) => [`house/${at}`, drawHouse(at)] as const),
    ["church", drawChurch()],
    ["lamp", drawLamp()],
    ["fence/across", drawFence("across")],
    ["fence/down", drawFence("down")],
    ["gate", drawGate(SAMPLE_KIT)],
    ["bus/left", drawBus(SAMPLE_KIT, "left")],
    ["bus/right", drawBus(SAMPLE_KIT, "right")],
  ];
}

/** The ground's sprites, by atlas. */
export function groundCatalogue(): Record<string, ReadonlyMap<string, Pixels>> {
  const area = { column: 4, row: 4, columns: 2, rows: 2 };
  const walks = upTo(6).flatMap((id) =>
    (["front", "back", "left", "right"] as const).flatMap((facing) =>
      frames(`${id}/${facing}`, drawTownsperson(`${id}`, facing, id % 2 ? SAMPLE_KIT : undefined)),
    ),
  );
  const markers = [drawBubble(30, 14), ...drawCoin(), ...drawGlint()].map(({ pixels }) => pixels);
  return {
    buildings: new Map(everyBuilding().map(({ name, scenery }) => [name, withShadow(scenery)])),
    scenery: new Map(everyScenery().map(([name, scenery]) => [name, withShadow(scenery)])),
    tiles: new Map([
      ...TILE_KINDS.map((kind) => [kind, drawTerrain(() => kind, area)] as const),
      ...frames("puddle", upTo(3).map(drawPuddle)),
      ...frames("mud", upTo(3).map(drawMud)),
    ]),
    townspeople: new Map(walks),
    markers: new Map(frames("marker", markers)),
  };
}
