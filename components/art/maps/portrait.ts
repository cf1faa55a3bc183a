import type { Beard, HairStyle } from "../draw/looks";
import { mirrored, type PixelMap, pixelMap, pixelMaps } from "../pixels";

const whole = (half: string): PixelMap => mirrored(pixelMap(half));

/** Twenty columns wide, from the top of the picture. h is hair, H its light and d its shade. */
export const PORTRAIT_HAIR: Record<HairStyle, PixelMap> = {
  crop: whole(`
    .......... .......... .......... ......hhhh ....hhhhhh ...hhhhhhh ...hhhhhhh ...hhddddd ...hd..... ...h......
    ...d......`),
  parting: pixelMap(`
    ....................
    ......hhhhhh.hh.....
    ....hhhhHHHHhhHHh...
    ...hhhHHhhhhdhhhHh..
    ..hhhhhhhhhhdhhhhh..
    ..hhhhhhhhhd.dhhhh..
    ..hhhhhhddd...dhhh..
    ..hhhddd.......dhh..
    ..hhd...........hh..
    ..hh............hh..
    ...h............h...
    ...d............d...`),
  quiff: pixelMap(`
    .........hhHHH.H....
    ......hhhhHHhhHHh...
    .....hhhhHhhhHhhh...
    ....hhhhhhhhhhhhh...
    ...hhhhhhhhhhhhhh...
    ...hhhddhhhhhdddh...
    ...hd...ddddd...h...
    ...h............h...
    ...d............d...
    ...d............d...`),
  curls: pixelMap(`
    .....hh.hhhh.hh.....
    ...hhhhhhHHhhHHhh...
    ..hhhdhhhhhdhhhHHh..
    .hhhhhhHhhhhhHhhhhh.
    .hhdhhhhhdhhhhhdhHh.
    hhhhhhdhhhhHhhhhhhhh
    hhdhhhhdhhdhhdhhhHhh
    .hhhdd..dd..d.ddhhh.
    .hhhd..........dhhh.
    .hhd............dhh.
    ..hh............hh..
    ...d............d...`),
  long: whole(`
    .......... .......... ......hhh. ....hhhhhd ...hhhhhhd ..hhhhhhd. ..hhhhdd.. .hhhhd.... .hhhd..... .hhh......
    .hhh...... .hhd...... .hhd...... .hhd...... .hhd...... .hhd...... .hhd...... hhhdd..... hhhddd.... .hhdddd...
    ..h.ddd...`),
  bun: whole(`
    ........hh .......hhh ........dd ......hhhh ....hhhdhh ...hhhdhhh ...hhdhddd ...hhd.... ...hd..... ...h......
    ...d......`),
  fringe: pixelMap(`
    ....................
    .........h..h.......
    .....hhhhhhhHhh.....
    ...hhhhhhhHHhHHHh...
    ..hhhhhhhhhhhhhhHh..
    ..hhhhhhhhhhhhhhhh..
    ..hhhhdhhhdhhhdhhh..
    ..hhhd.dhd.dhd.dhh..
    ..hhd...d...d...hh..
    ..hh............hh..
    ..hh............hh..
    ...d............d...`),
  balding: whole(`
    .......... .......... .......... .......... .......... .......... ...h...... ..hh...... ..hh...... ..hh......
    ...h...... ...d......`),
};

/** Fourteen columns wide, from the cheekbones down. */
export const BEARDS: Record<Beard, PixelMap> = {
  none: [],
  stubble: whole("....... ....... z...zzz zz.z... zzzz... .zzzzzz ..zzzzz ....zzz"),
  moustache: whole("....... ....... ....hhh ...hh.. ...d..."),
  goatee: whole("....... ....... ....hhh ....h.. ....h.. ....hhh .....hh .....dd"),
  full: whole("h...... hh..... hhh.hhh hhhh... hhhhh.. .hhhhhh .dhhhhh ..ddhhh ....ddd"),
};

/** Oval, square and long; the left half of each. */
export const FACES = pixelMaps(`
  ....ssss ....ssss ....ssss
  ..ssssss ..ssssss ..ssssss
  .sssssss .sssssss .sssssss
  .sssssss .sssssss .sssssss
  .sssssss .sssssss .sssssss
  .sssssss .sssssss .sssssss
  .sssssss .sssssss .sssssss
  ssssssss ssssssss ssssssss
  ssssssss ssssssss ssssssss
  ssssssss ssssssss ssssssss
  .sssssss .sssssss .sssssss
  .sssssss .sssssss .sssssss
  .sssssss .sssssss ..ssssss
  ..ssssss .sssssss ..ssssss
  ..ssssss .sssssss ...sssss
  ...sssss ..ssssss ....ssss
  .....sss ...sssss .....sss
`).map(mirrored);

/** Brows and eyes, ten columns wide. */
export const EYES = pixelMaps(`
  ddd....ddd .dd....dd. dd......dd dddd..dddd .......ddd
  .......... d........d .ddd..ddd. .dd....dd. ddd.......
  .we....ew. .we....ew. .we....ew. .we....ew. .we....we.
  .we....ew. .we....ew. .zz....zz. .......... .we....we.
`);

export const NOSES = pixelMaps(`
  .... .z.. .... .z..
  .z.. .z.. .... .zl.
  .zz. zzz. zzzz .zz.
`);

export const MOUTHS = pixelMaps(`
  m....m .mmmm. mwwwwm .....m .mwwm.
  .mmmm. ..zz.. .mmmm. .mmmm. ..mm..
`);

export const SHOULDERS = whole(`
  ..........ccss
  ......tttttccs
  ...aatttttttcc
  ..aaattttttttc
  .aaaattttttttt
  aaaaattttttttt
  aaaaattttttttt
  aaaaattttttttt`);
