import { HAIRS, SKINS, type Looks } from "@/components/art/draw/looks";
import { drawPortrait } from "@/components/art/draw/portrait";
import { mirrored, pixelMap, type Legend, type PixelMap, type Pixels } from "@/components/art/pixels";
import type { CastId } from "@/lib/career/rules/scenes/cast";
import type { KitColour } from "@/lib/clubs/rules/kit";

type Prop = readonly [left: number, top: number, map: PixelMap];

const half = (rows: string): PixelMap => mirrored(pixelMap(rows));

const INKS: Legend = { k: "ink", s: "slate", m: "mist", w: "cream", r: "red", g: "gold", b: "bark", t: "tan" };

const GLASSES: Prop = [9, 11, half(".kkkkk. kk...kk .k...k. ..kkk..")];
const EARRINGS: Prop = [7, 16, half("g........ g........")];
const TIE: Prop = [13, 24, half("wwr .wr ..r .rr .rr .rr ..r")];
const PEARLS: Prop = [11, 25, half("w.... .w... ..w.w")];
const WHISTLE: Prop = [12, 24, half("r... .r.. ..r. ...m ..mm")];
const APRON: Prop = [10, 24, half(".w.... .w.... .w.... wwwwww wwwwww wwwmmm wwwwww")];
const FLAT_CAP: Prop = [6, 3, half("....bbbbbb ..bbtbbtbb .bbtbbtbbt .bbbbbbbbb bbkkkkkkkk")];
const HEADPHONES: Prop = [
  5,
  3,
  half(
    ".....ssssss ...ss...... ..s........ .s......... .s......... .s......... .s......... krr........ krr........ krr........ krr........",
  ),
];
const CROSS: Prop = [20, 26, pixelMap(".r. rrr .r.")];
const CARD: Prop = [20, 26, pixelMap("ggr ggr ggr sss")];

type Costume = readonly [
  skin: keyof typeof SKINS,
  hair: keyof typeof HAIRS,
  hairStyle: Looks["hairStyle"],
  beard: Looks["beard"],
  build: Looks["build"],
  cloth: KitColour,
  ...props: Prop[],
];

const COSTUMES: Record<CastId, Costume> = {
  president: ["olive", "grey", "balding", "moustache", "stocky", "navy", TIE],
  treasurer: ["fair", "grey", "bun", "none", "average", "purple", GLASSES, PEARLS],
  delegate: ["olive", "ginger", "curls", "none", "average", "green", EARRINGS],
  assistant: ["fair", "dark", "quiff", "stubble", "tall", "blue", WHISTLE],
  physio: ["brown", "black", "long", "none", "tall", "white", CROSS, EARRINGS],
  keeperCoach: ["olive", "grey", "long", "full", "stocky", "orange"],
  groundsman: ["brown", "grey", "crop", "stubble", "average", "blue", FLAT_CAP],
  barman: ["olive", "black", "parting", "moustache", "stocky", "garnet", APRON],
  sponsor: ["fair", "blond", "parting", "none", "stocky", "pink", GLASSES, TIE],
  referee: ["fair", "chestnut", "balding", "none", "tall", "black", WHISTLE, CARD],
  reporter: ["fair", "chestnut", "long", "none", "average", "yellow", HEADPHONES],
};

/** The same head and shoulders as a player's, in the clothes of the job. */
export function drawCastMember(id: CastId): Pixels {
  const [skin, hair, hairStyle, beard, build, cloth, ...props] = COSTUMES[id];
  const clothes = { pattern: "plain", primary: cloth, secondary: "white", shorts: cloth } as const;
  const picture = drawPortrait(id, clothes, { skin: SKINS[skin], hair: HAIRS[hair], hairStyle, beard, build });
  for (const [left, top, map] of props) picture.stamp(map, left, top, INKS);
  return picture;
}
