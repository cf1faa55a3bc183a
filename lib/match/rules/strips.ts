import type { Kit, KitColour } from "@/lib/clubs/rules/kit";
import type { BySide } from "./pitch";

/** Colours that are hard to tell apart on a running sprite. */
const ALIKE: readonly (readonly KitColour[])[] = [
  ["red", "garnet", "orange"],
  ["red", "pink"],
  ["yellow", "orange"],
  ["white", "yellow"],
  ["white", "sky"],
  ["blue", "sky"],
  ["blue", "navy", "purple"],
  ["black", "navy", "purple", "garnet"],
];
const CHANGE_COLOURS: readonly KitColour[] = ["white", "black", "yellow", "red", "blue", "green", "pink"];
const KEEPER_COLOURS: readonly KitColour[] = [
  "yellow",
  "pink",
  "orange",
  "sky",
  "green",
  "purple",
  "black",
  "white",
  "red",
  "blue",
];

const areAlike = (one: KitColour, other: KitColour): boolean =>
  one === other || ALIKE.some((family) => family.includes(one) && family.includes(other));

/** The colours that a shirt reads as from the stand. */
function mainColours({ pattern, primary, secondary }: Kit): KitColour[] {
  return pattern === "stripes" || pattern === "hoops" || pattern === "halves" ? [primary, secondary] : [primary];
}

export function kitsClash(one: Kit, other: Kit): boolean {
  return mainColours(one).some((colour) => mainColours(other).some((against) => areAlike(colour, against)));
}

function plain(colour: KitColour, trim: KitColour = colour): Kit {
  return { pattern: "plain", primary: colour, secondary: trim, shorts: colour };
}

function keeperKit(worn: readonly Kit[]): Kit {
  const kits = KEEPER_COLOURS.map((colour) => plain(colour));
  const unused = kits.filter((kit) => !worn.flatMap(mainColours).includes(kit.primary));
  return unused.find((kit) => !worn.some((other) => kitsClash(kit, other))) ?? unused[0] ?? plain("green");
}

export type Strips = BySide<{ outfield: Kit; keeper: Kit }>;

/** What everyone wears. On a clash the visitors change, into their own colours if those will do. */
export function stripsFor(home: Kit, visitors: Kit): Strips {
  const changes = [visitors.primary, visitors.secondary, ...CHANGE_COLOURS].map((colour) =>
    plain(colour, colour === visitors.primary ? visitors.secondary : visitors.primary),
  );
  const away = [visitors, ...changes].find((kit) => !kitsClash(home, kit)) ?? visitors;
  const homeKeeper = keeperKit([home, away]);
  return {
    home: { outfield: home, keeper: homeKeeper },
    away: { outfield: away, keeper: keeperKit([home, away, homeKeeper]) },
  };
}
