import type { Tier } from "@/lib/squad/rules/tiers";
import { rainbowAt } from "../draw/accessories";
import type { Colour, Ramp } from "../palette";
import { type Paint, pixelMap, Pixels } from "../pixels";

export const CARD = { width: 56, height: 80, border: 5 } as const;
/** The picture, between the stars and the name plate. */
export const WINDOW = { left: 5, top: 8, width: 46, height: 46 } as const;
const PLATE_TOP = WINDOW.top + WINDOW.height + 1;

export const TIER_RAMPS: Record<Tier, Ramp> = {
  1: ["umber", "bark", "tan"],
  2: ["stone", "mist", "cream"],
  3: ["ochre", "gold", "cream"],
  4: ["sea", "cyan", "cream"],
  5: ["purple", "rose", "cream"],
};

export const STAR = pixelMap(`
  ..s..
  sssss
  .sss.
  .S.S.`);

const GEM = pixelMap(`
  ..o..
  .olo.
  ogggo
  .odo.
  ..o..`);

const SPARKLE = pixelMap(`
  ..c..
  ..c..
  ccccc
  ..c..
  ..c..`);

function wood(x: number, y: number): Colour {
  const isUpright = Math.min(x, CARD.width - 1 - x) < Math.min(y, CARD.height - 1 - y);
  const [along, across] = isUpright ? [y, x] : [x, y];
  const grain = (along + across * 11) % 17;
  return grain < 5 && across % 2 === 0 ? "bark" : grain > 13 ? "sand" : "tan";
}

function metal([shade, base, light]: Ramp): Paint {
  return (x, y) => {
    const sheen = (x - y + 240) % 40;
    return sheen < 4 || sheen === 6 ? light : sheen > 20 && sheen < 28 && (x + y) % 2 === 0 ? shade : base;
  };
}

const FACETS: readonly Colour[] = ["cyan", "haze", "sky", "cyan", "cream", "sky"];

const MATERIALS: Record<Tier, Paint> = {
  1: wood,
  2: metal(TIER_RAMPS[2]),
  3: metal(TIER_RAMPS[3]),
  4: (x, y) => FACETS[(Math.floor((x + y) / 6) + 2 * Math.floor((x - y + 96) / 6)) % FACETS.length],
  5: (x, y) => rainbowAt((x + y) / 5),
};

export const isInRay = (x: number, y: number, rays: number): boolean =>
  Math.floor((Math.atan2(y + 0.5, x + 0.5) / Math.PI + 1) * rays) % 2 === 0;

/** What he is photographed against, in the window's own pixels. It gets grander with each tier. */
const BACKDROPS: Record<Tier, (x: number, y: number) => Colour> = {
  1: (x, y) => {
    if (y > 26 + Math.sin(x / 5) * 2.5) return y > 31 + Math.cos(x / 3) * 1.5 ? "olive" : "sand";
    return y > 20 || (y > 17 && (x + y) % 2 === 0) ? "peach" : "linen";
  },
  2: (x, y) => {
    if (y < 24) return y > 19 || (y > 16 && (x + y) % 2 === 0) ? "cream" : "haze";
    return y % 4 === 0 ? "stone" : y % 4 === 2 && (x + y / 2) % 3 === 0 ? "cream" : "mist";
  },
  3: (x, y) => (Math.hypot(x - 17, y - 28) < 15 ? "cream" : isInRay(x - 17, y - 28, 10) ? "gold" : "peach"),
  4: (x, y) => (y > 14 && isInRay(x - 17, y - 60, 22) ? (y > 26 ? "sea" : "navy") : y > 26 ? "navy" : "night"),
  5: (x, y) => {
    const band = (36 - Math.hypot(x - 22.5, y - 42)) / 2;
    return band < 0 ? "night" : band < 6 ? rainbowAt(band) : "navy";
  },
};

/** A card's outline and rim, lit from above, with its corners cut. */
function drawBlank(material: Paint, [shade, , light]: Ramp): Pixels {
  const { width, height } = CARD;
  return new Pixels(width, height).rect(0, 0, width, height, (x, y) => {
    const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    if (across + down < 2) return undefined;
    if (across === 0 || down === 0 || across + down === 2) return "ink";
    if (y === height - 2) return shade;
    if (y === 1) return light;
    return typeof material === "string" ? material : material(x, y);
  });
}

function setStars(card: Pixels, tier: Tier): void {
  const left = Math.floor((CARD.width - tier * 6 + 1) / 2);
  card.rect(left - 2, 2, tier * 6 + 3, 6, "ink").rect(left - 1, 1, tier * 6 + 1, 8, "ink");
  const [shade, base] = tier === 1 ? (["clay", "orange"] as const) : TIER_RAMPS[tier === 5 ? 3 : tier];
  for (let star = 0; star < tier; star++)
    card.stamp(STAR, left + star * 6, 3, { s: base, S: tier === 2 ? base : shade });
}

function setCorners(card: Pixels, tier: Tier): void {
  const [g, d] =
    tier === 3 ? (["red", "garnet"] as const) : tier === 4 ? (["cream", "sky"] as const) : (["gold", "ochre"] as const);
  for (const x of [1, CARD.width - 6])
    for (const y of [1, CARD.height - 6]) {
      if (tier >= 3) card.stamp(GEM, x, y, { o: "ink", g, d, l: "cream" });
      else card.rect(x + 2, y + 2, 2, 2, "slate").dot(x + 3, y + 2, "cream");
    }
}

/** An empty card of a tier: frame, stars, backdrop and name plate. */
export function drawCardFrame(tier: Tier): Pixels {
  const { left, top, width, height } = WINDOW;
  const card = drawBlank(MATERIALS[tier], TIER_RAMPS[tier]);
  card.rect(left - 1, top - 1, width + 2, CARD.height - CARD.border - top + 2, "ink");
  card.rect(left, top, width, height, (x, y) => {
    if (y - top < height - 9) return BACKDROPS[tier](x - left, y - top);
    return y - top === height - 9 ? "fern" : Math.floor((x + y) / 6) % 2 ? "meadow" : "grass";
  });
  if (tier >= 4) {
    card.stamp(SPARKLE, 42, 23, { c: "cream" });
    for (const [x, y] of [
      [21, 10],
      [35, 12],
      [48, 20],
      [6, 23],
      [31, 18],
    ] as const)
      card.dot(x, y, "haze");
  }
  card.rect(left, PLATE_TOP, width, CARD.height - CARD.border - PLATE_TOP, "cream");
  card.rect(left, CARD.height - CARD.border - 1, width, 1, "linen");
  setCorners(card, tier);
  setStars(card, tier);
  return card;
}

/** The same for every tier, so that a card gives nothing away until it turns: a pitch from above. */
export function drawCardBack(): Pixels {
  const { width, height } = CARD;
  const card = drawBlank("cream", ["linen", "cream", "cream"]);
  const mown: Paint = (_, y) => (Math.floor((y - 4) / 6) % 2 ? "pine" : "jade");
  const box = (left: number, top: number, wide: number, tall: number): Pixels =>
    card.rect(left, top, wide, tall, "cream").rect(left + 1, top + 1, wide - 2, tall - 2, mown);
  card.rect(4, 4, width - 8, height - 8, mown);
  box(7, 7, width - 14, height - 14);
  for (const [wide, tall] of [
    [24, 12],
    [12, 6],
  ] as const)
    for (const top of [7, height - 7 - tall]) box((width - wide) / 2, top, wide, tall);
  card.rect(7, height / 2 - 1, width - 14, 1, "cream");
  card.ellipse(width / 2, height / 2, 10, 10, "cream").ellipse(width / 2, height / 2, 9, 9, "forest");
  return card.draw(new Pixels(5, 4).stamp(STAR, 0, 0, { s: "gold", S: "ochre" }).enlarged(2), 23, 36);
}
