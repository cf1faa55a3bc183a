import { mirrored, pixelMaps } from "../pixels";

/** Half the width of each row of a crest, top to bottom: shield, roundel, Catalan lozenge, pot, pennant, gable. */
export const CREST_SHAPES = [
  [11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 10, 10, 9, 9, 8, 7, 6, 4, 3, 1],
  [0, 3, 5, 7, 8, 9, 10, 10, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 10, 10, 9, 8, 7, 5, 3, 0],
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11, 11, 11, 11, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  [2, 9, 11, 11, 10, 9, 9, 9, 10, 10, 11, 11, 11, 11, 11, 11, 11, 11, 10, 10, 9, 8, 7, 5, 2, 1],
  [11, 11, 11, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  [2, 4, 6, 8, 10, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 10, 10, 9, 7, 3, 1],
] as const;

/** Left halves. w cream, l linen, k ink, y gold, o ochre, g green, p pine, b bark, r red, u purple, s stone. */
export const EMBLEMS = [
  // A ball, a watchtower, a stone pine, Montserrat and the sun.
  ...pixelMaps(`
    ...ww .w.ww ...gg ....w ....y
    .kwww .wwww .gggg ..w.w .y...
    .wwwk ..lll ggggg ..wlw ...yy
    wwwkk ..www gpggp w.wlw ..yyy
    kwwkk ..wwk .pppp wlwlw y.yky
    kwwww ..www ...b. wlwlw y.yyy
    wwwww ..www ....b wlwww ..yyo
    .wkww ..wwk ....b wwwlw ...yy
    .wkkw .wwwk ....b gwgww .y...
    ...ww .lllk ..ggg ggggg ....y`),
  // An anchor, grapes, the Catalan donkey, a bell and Sant Jordi's rose.
  ...pixelMaps(`
    ....w .gg.b .s... ....o ...rr
    ...w. ..ggb .sl.. ...yy ..rrm
    ....w .uuvu .sl.. ..yyy ..rmr
    ..www .vumu ..ssk ..yyy ..rrm
    ....w .umuv ..sss ..yyy ...rr
    ....w ..uvu ..wks ..ooo .g..g
    w...w ..umu ..sss .yyyy .gg.g
    ww..w ...uv ...ww yyyyy ..ggg
    .wwww ...mu ...kw ooooo ....g
    ...ww ....u ...ww ....y ....g`),
  // A bat, a star, an ear of wheat and a human tower.
  ...pixelMaps(`
    ..... ....y ....y ....r
    ...w. ....y ..y.y ....w
    w..ww ...yy ..yyo ...rr
    ww.kw yyyyy ...yo ...ww
    wwwww .yyyy .y..o ...w.
    wwwww ..yyy .yyyo ..rrr
    wlwlw ..yyy ..yyo ..www
    w.w.w .yyyo y...o ..w.w
    ....w .yo.. .yy.o rrrrr
    ..... .o... ...oo wwwww`),
].map(mirrored);
