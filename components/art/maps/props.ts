import { type Legend, pixelMap, pixelMaps } from "../pixels";

export const PROP_LEGEND: Legend = {
  k: "ink",
  d: "slate",
  s: "stone",
  m: "mist",
  l: "linen",
  w: "cream",
  r: "red",
  R: "garnet",
  c: "coral",
  u: "umber",
  b: "bark",
  t: "terracotta",
  a: "orange",
  o: "ochre",
  y: "gold",
  n: "tan",
  N: "sand",
  p: "pine",
  g: "jade",
  e: "sea",
  E: "navy",
  h: "haze",
  H: "sky",
};

export const PROPS = {
  van: pixelMap(`
    ...........lwwwwwwwwwwwwwwwww.
    ......lwwwwwwwwwwwwwwwwwwwwwww
    .....lHhhwHhhwlwwwwwwwwwwwwwww
    ....lHHhHwHHhwlwwwwwwwwwwwwwww
    ...leHHHHweHHwlwwwwwwwwwwwwwww
    .lwwwwwwwwwwwwlwwwwwwwwwwwwwww
    lwwwwwwwwwwwswleeeeeeeeeeeeeee
    ywwwwwwwwwwwwwlwwwwwwwwwwwwwwr
    lllddddllllllllllllllddddlllll
    ssdkkkkdssssssssssssdkkkkdssss
    ...kmmk..............kmmk.....
    ...kkkk..............kkkk.....`),
  crate: pixelMap(".y.y.y. .g.b.g. .g.b.g. Rrrrrrc RkrkrkR Rrrrrrr"),
  table: pixelMap("....y..w... ....o..b... .Rrrrrrrrc. ..RRRRRRR.. .....m..... .....m..... .....m..... ...smmmm..."),
  geranium: pixelMap(".r.c. rgrgr .pgg. .btt. .btt."),
  cornerFlag: pixelMap("wyyy. wrrrr wyy.. w.... w.... w.... l...."),
  bell: pixelMap("..u.. .oyy. .oyy. .oyy. ooyyy ..o.."),
  clock: pixelMap("..www.. .wwkww. wwwkwww wwwkkww wwwwwww .lwwww. ..lll.."),
  washing: pixelMap(`
    sssssssssssssssssssssssssss
    .rwrwrwr..www..rwrwrwr..r.r
    .rwrwrwr..www..rwrwrwr..r.r
    ..wrwrw...w.w...wrwrw...r.r
    ..wrwrw.........wrwrw...w.w
    ..wrwrw.........wrwrw......`),
} as const;

export const DOG = pixelMaps(`
  ........bn.. ........bn..
  n.......nkn. ........nkn.
  .n.....bnnnk nn.....bnnnk
  .bnnwwnnr... .bnnwwnnr...
  .bnnnwnnn... .bnnnwnnn...
  .b.n...bn... .bn....b.n..
  .b.n...bn... b..n...b.n..
`);

/** Someone watching: h hair or cap, s skin, e eye, t coat, p trousers, b shoes. */
export const SPECTATORS = pixelMaps(`
  ..hhhh.. .hhhhh.. ..hhhh.. ........
  .hhhhhh. hhhhhhhh .hhhhhh. ........
  .hssssh. .ssssss. hhsssshh ........
  .sesses. .sesses. hsessesh ..hhhh..
  .ssssss. .sshhss. hssssssh .hhhhhh.
  ..ssss.. ..ssss.. h.ssss.h .sesses.
  .tttttt. .tttttt. .tttttt. .ssssss.
  tttttttt tttttttt tttttttt s.ssss.s
  tttttttt ttssssst sttttttt tttttttt
  stttttts .tttttt. .tttttts .tttttt.
  .pppppp. .pppppp. .pppppp. .tttttt.
  .pp..pp. .pp..pp. pppppppp .pppppp.
  .pp..pp. .pp..pp. ..s..s.. .ss..ss.
  .bb..bb. .bb..bb. ..b..b.. .bb..bb.
`);

export const BALLS = [
  pixelMaps(`
    .ww. .wd.
    ldww lwww
    lwwd dwdw
    .ll. .ll.`),
  pixelMaps(`
    .www. .wdw.
    ldwww lwwww
    lwwdw dwwwd
    lwwww lwdww
    .ldl. .lll.`),
  pixelMaps(`
    ..www.. ..wdd..
    .ddwww. .wwwww.
    lwwwwwd lwwwwww
    lwwddww ddwwddw
    lwwddww lwwwddw
    .dlwww. .llwww.
    ..lld.. ..ldl..`),
] as const;

const ALPHABET = "ABCDEFGILMNOPRSTUVY";
const GLYPHS = pixelMaps(`
  .#. ##. .## ##. ### ### .## # #.. #...# #..# .#. ##. ##. .## ### #.# #.# #.#
  #.# #.# #.. #.# #.. #.. #.. # #.. ##.## ##.# #.# #.# #.# #.. .#. #.# #.# #.#
  ### ##. #.. #.# ##. ##. #.# # #.. #.#.# #.## #.# ##. ##. .#. .#. #.# #.# .#.
  #.# #.# #.. #.# #.. #.. #.# # #.. #...# #..# #.# #.. #.# ..# .#. #.# #.# .#.
  #.# ##. .## ##. ### #.. .## # ### #...# #..# .#. #.. #.# ##. .#. ### .#. .#.
`);

/** Sign-writing, five pixels high. Anything outside the alphabet is a space. */
export function lettering(text: string): string[] {
  const glyphs = [...text].map((letter) => GLYPHS[ALPHABET.indexOf(letter)]);
  return [0, 1, 2, 3, 4].map((row) => glyphs.map((glyph) => glyph?.[row] ?? ".").join("."));
}
