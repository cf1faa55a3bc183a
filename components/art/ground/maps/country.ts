import { pixelMap } from "../../pixels";

/** Animals and machines, in the legend of `props.ts`. */
export const COUNTRY = {
  sheep: pixelMap(`
    .....lww.ww.... ...llwwwwwwww.. .lwwwlwwwlwwww. sNNswwwwwwwwwwl NkNlwwlwwwwlww. NNnllwwwwlwwww. .nnmllwlwwwwll.
    ....mllllmlll.. .....d.d..d.d.. .....d.d..d.d..`),
  grazer: pixelMap(`
    ....ww.www..... ..lwwwwwwwww... .lwwlwwwlwwww.. llwwwwwwwwwwww. .lwwwlwwwwlwww. .llwwwwlwwwsNs. .mlllwlwwllnNkN
    ..mlllmlllm.nNN ..d.d..d.d..nn. ..d.d..d.d.....`),
  lamb: pixelMap("NN.lwww.. NkNwwwwww .nllwwlww ...mllll. ...d..d.."),
  dog: pixelMap("........bn.. n.......nkn. .n.....bnnnk .bnnwwnnr... .bnnnwnnn... .b.n...bn... .b.n...bn..."),
  duck: pixelMap("......ww.. .....wwkaa w....lww.. lwwwwwww.. .llwwwww.. ..llll...."),
  duckling: pixelMap("...yy. ...yya oyyy.."),
  hen: pixelMap(".....r.. w...wwk. ww..wwra lwwwww.. .llwww.. ..lll... ...o...."),
  redHen: pixelMap("......u ....ttu .r.CCtt kCCCtt. aC.BBB. ....o.."),
  reeds: pixelMap("..u.... ..u..b. b.u..b. b.g..b. b.g..G. g.g.G.. .ggpG.G .gpgGG. ..pgg.."),
  lily: pixelMap("..v... .gwvG. pgg.GG .pg..."),
  hive: pixelMap("smmmmmmll .lwwwwww. .llllllw. .eHHHHHH. .eeeeeeH. .oyyyyyy. .ookkkoy. .b.....b."),
  sunflower: pixelMap(
    "..yyy.. .yyuyy. oyuubyy oyuuuyy .oyuyy. ..ooy.. ...g... Gg.g... .ggg.GG ...ggg. ...p... ...p... ...p...",
  ),
  lavender: pixelMap("...v.v.v... .V.VvVvVv.v .VVVVVvVVvV V.VVVVVVVV. .VpVVpVVgV. ..ppVppgg.. ...ppppp..."),
  vine: pixelMap(`
    ...gG..GG.... .pgGGgGGGgG.. pggggGgggGGG. pgpgggpgggggG .pVVpgggVvgp. ..VVp.u.VVp.. ...V..u..V... .....ub...... .....ub......`),
  tractor: pixelMap(`
    .....d.......................
    .....d...........kd..........
    .....d..........kd....uu.....
    ..cccdcccccccc..d.....ub.....
    .rrrrrrrrrrrrrc.d..ccccccccc.
    yRwRwRrrrrrrrrrrr.crrrrrrrrrc
    .RwRwRrrwwwwrrrrrrrR.kkkkk.Rr
    .RwRwRRRRRRRRRRRRRR.kkdddkk..
    .RRRRRdsdsdsdRRRRR.kkdyyydkk.
    ..kkkkddddddddddd..kdyyyyydk.
    .kkddkk............kdyyoyydk.
    .kdyydk............kdoyyyydk.
    .kdoydk............kkdoooddk.
    .kkddkk.............kkdddkk..
    ..kkkk...............kkkkk...`),
  jumper: pixelMap("..2111.. 22211131 .222.22."),
  rock: pixelMap("....mll... ..smmlllw. .ssmmmlll. dsssmmmmml .ddssssmm."),
  logs: pixelMap("....uN.uN.... ...unNunN.... ..uN.uN.uN... .unNunNunN... uN.uN.uN.uN.. nNunNunNunN.."),
} as const;
