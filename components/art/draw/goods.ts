import { type Legend, pixelMaps, Pixels } from "../pixels";

export const GOODS = ["turkey", "coffee", "corn", "gold"] as const;
export type Good = (typeof GOODS)[number];

const MAPS = pixelMaps(`
  .....tttt..... ....m..m...... ..........yw.. ....yyyyyy....
  ...ttttaatt... ...m..m....... ........yywyy. ..yyywwwwwyy..
  ..btttttaatt.. ....m..m...... .......yoyywy. .oyyooooooywy.
  ..bttttttpat.. .............. ......yyyoyyy. .oyoyyyyyyoyw.
  .bbtttttttat.. .wwwwwwwww.... .....yoyyyoy.. oyoyyybbyyyoyy
  .bbttttttttt.. .luuuuubtw.... ..g.oyyoyyyy.. oyoyybbbbyyoyy
  .bbbttttttt... .lwwwwwwwwww.. ..ggyoyyoyo... oyobyybbyyboyy
  ..bbbtttttt... .llwwwwwww.ww. ..Ggoyoyyo.... oyobyyyyyyboyy
  ...bbbbbttw... .lsssssssw..w. ..Gggoyoy.ggg. oyoyyyyyyyyoyy
  .....bbbblww.. .llwwwwwwwwww. ..GGgooogggg.. ooyoybyybyoyyy
  ..........lwww ..llwwwww..... ..GGgggggGG... .oyyooooooyyy.
  ..........lwww ...lllll...... ..GGGgGGGG.... .ooyyyyyyyyyo.
  ..........ll.. mllwwwwwwwww.. .GGGGGG....... ..oooyyyyooo..
  .............. .mmmlllllll... .GG........... ....oooooo....
`);

const LEGEND: Legend = {
  t: "terracotta",
  a: "orange",
  p: "peach",
  b: "bark",
  u: "umber",
  w: "cream",
  l: "linen",
  m: "mist",
  s: "sea",
  y: "gold",
  o: "ochre",
  g: "lime",
  G: "jade",
};

export function drawGood(good: Good): Pixels {
  return new Pixels(16, 16).stamp(MAPS[GOODS.indexOf(good)] ?? [], 1, 1, LEGEND).outlined();
}
