import { PROP_LEGEND, PROPS as VILLAGE_PROPS } from "../../maps/props";
import { type Legend, pixelMap } from "../../pixels";
import { COUNTRY } from "./country";

/** The digits 1 to 4 are left for the club's colours: first and its shade, second and its shade. */
export const LEGEND: Legend = { ...PROP_LEGEND, B: "brick", C: "clay", P: "peach", G: "lime", v: "rose", V: "purple" };

export const PROPS = {
  ...VILLAGE_PROPS,
  ...COUNTRY,
  cat: pixelMap("a...a..... aaaaa..... akaka....a aawaa....a .awaaaa.a. .awatata.. .awaaaaa.."),
  blackCat: pixelMap("d..d....... ddddddddd.. ydydddddds. dddddddddd. .........d. .........d."),
  pigeon: pixelMap("....ss. ....sdo mmmmg.. .smmm.. ...c..."),
  moped: pixelMap(`
    .............ddm....
    ..............mww...
    ..............H.y...
    ..uuuubbb.....Hh....
    .mHHHHHhh.....Hh....
    eHHHHHHHhh....Hh....
    reHHHHHHHH...eHHHh..
    .eeeeeeeeHHHHHeHHHh.
    ..kdsdk.ssssss.kdsdk
    ..kdmdk........kdmdk
    ...kkk..........kkk.`),
  bicycle: pixelMap(`
    ....uuu....mm.....
    .....r......r.....
    .....rrrrrrrr.....
    .dddr.r....rrddd..
    dmmrmd.r..rdmrmmd.
    dmrrrrrrrr.dmmrmd.
    dmmmmd.s...dmmmmd.
    .dddd.......dddd..`),
  barrel: pixelMap(`
    ..nNNNNn.. .nbbbbbbN. .bnNNNNNn. usssmmmmss ubbnbnNnnb ubbnbnNnnb ubbnbnNnnb usssmmmmss .ubbbnnnb. ..ubbbbb..`),
  box: pixelMap(`
    nNNNNNNNNNNP nNNNNNNNNNNP nnnnnnnnnnnN bbbbbbbbbbbb bnubbbbbbnnN bnbnnbbnnbnN bnbbbnnbbbnN bnbnnbbnnbnN
    bnnbbbbbbnnN bnnnnnnnnnnN`),
  sack: pixelMap("..l.lw.. ...bb... ..llww.. .mllwww. mllwwwww mlbbbbww mllwwwww mmllllww .mmllll."),
  oranges: pixelMap(".ayaayaaya. aataataataa nNNNNNNNNNN bbbbbbbbbbb nnnnnnnnnnN b.........b"),
  butane: pixelMap(".smm. .s.m. taaya taaya Btttt taaya taaya .Btt."),
  cone: pixelMap("..a.. ..a.. .lww. .taa. .taa. ttaaa"),
  ball: pixelMap(".ww. ldww lwwd .ll."),
  ballBag: pixelMap("...dd.... ..lwdww.. .ldwslwd. lwwsdwwsw ldslwwslw lwsldswdw .llslwsl."),
  pot: pixelMap(`
    ...gGG... ..pgggG.. .pgpgGgG. .ppgggyg. .pypgggg. ..pppgp.. ....u.... ..tCCCN.. ..BttCC.. ...BtC...`),
  bench: pixelMap(`
    nNNNNNNNNNNNNNNNNNNN bnnnnnnnnnnnnnnnnnnn .d................d. nNNNNNNNNNNNNNNNNNNN nnnnnnnnnnnnnnnnnnnn
    bbbbbbbbbbbbbbbbbbbb .d................d. .d................d.`),
  terrace: pixelMap(`
    .........w..y.........
    r......wwlwwowww.....r
    r.....lwwwwwwwwww....r
    r......mlllllllm.....r
    Rrrrc......d.....crrrR
    RRRRR......d.....RRRRR
    R...R......d.....R...R
    R...R....sdddm...R...R`),
  menu: pixelMap("nnnnnnN nkkkkkN nkwwwkN nkkkkkN nkwkwkN nkkkkkN nkyykkN nnnnnnN b.....n b.....n"),
  tyres: pixelMap("..dsssssd.. .dskkkkksd. .ddsssssdd. .kddddddds. .kkkkkkkkk. .kddddddds. ..kdddddd.."),
  barbell: pixelMap(`
    .dr............dr. ddrc..........ddrc ddrcmmmmmmwwwmddrc ddrr..........ddrr .kR............kR.`),
  punchBag: pixelMap("..m.. ..m.. .s.m. Rrrcr Rrrcr Rrrcr lwwww Rrrcr Rrrcr Rrrcr .RRr."),
  cooler: pixelMap(".lwwwwwww. .mllllllw. .EeeeeeeH. .EeewweeH. .EeeeeeeH. .EEEEEEEe."),
  stretcher: pixelMap(`
    .www................ lwwwaaaaaaaaaaaaayy. mllltaaaaaaaaaaaaaam ssssssssssssssssssss ...s............s...
    ...s............s... ..kk............kk..`),
  drum: pixelMap(`
    ..lwwwww.. .lwwwwwww. lwwwwwwwww 2llwwwwww1 2y211y111y 22y2y1y1y1 222y111y11 .oooyyyyy.`),
  speaker: pixelMap("sssssssm dddddddd ddkmkddd dddddddd dkkkkkdd dkdsdkdd dksmskdd dkdsdkdd dkkkkkdd dddddddd"),
  shirt: pixelMap("221.111 2133311 2213111 .21311. .21311. .21311."),
  scarf: pixelMap("11331133113311 22442244224422"),
  cooling: pixelMap("lwwwwwwwww mlllllllll mlsssllmml mlsdslllll mlsssllmml mmmmmmmmmm"),
  aerial: pixelMap("m.m.m.m.. mmmmmmmmm m.m.m.m.. ....s.... ....s.... ....s.... ....s.... ....s...."),
  hay: pixelMap(".yyyyyyyyyP. yyoyyPyyoyyy ooobooooboyy oyobyyoyboyy ooobooyobooy bbobbooobooo"),
  wheelbarrow: pixelMap("....NnNN..... bbpgggggggG.. ..bpggggggg.. ....ppppgg... ....s....kdk. ....s....kkk."),
  mixer: pixelMap(`
    .....aaayy.. ...aaaaaaykk ..taaaaaaakk .ttaaaaaaayk .tttaaaaaa.. ..ttttaaa... ...dsttsd... ...d....d...
    ..d......d.. .kkk.....d.. .kmk.....dd.`),
  camera: pixelMap(".dddds.. ddrdddsH dddddds. ...m.... ..m.m... ..m.m... .m...m.."),
  forklift: pixelMap(`
    ...dddddddd.s......
    ...d......d.s......
    ...d......d.s.NNNNP
    ...d..k...d.s.nnnnN
    ...du..k..d.s.nbbnN
    .yyyuu.k..y.s.nnnnN
    oyyyyyyyyyyys.nnnnN
    oyyyyyyyyyyysmmmmmm
    ookkkoooookkk......
    ..kmk.....kmk......
    ..kkk.....kkk......`),
  turkey: pixelMap(`
    ..NnNn...... .NbtbtN..Hh. NbtuubtN.Hky ntuddubn.rr. .buddddddsr. ..udssdddd.. ...uddddd... ....o.o.....`),
  scarecrow: pixelMap(`
    .....oyy..... ...ooyyyyy... .....NPP..... .....kPk..... .....NPP..... y22211311111y ...2213111... ....21311....
    ....21311.... ....y.b.y.... ......b...... ......b...... ......b......`),
  corn: pixelMap("...yP.. ...oy.. G..gG.. GG.gG.G .GggGGG ..ggyw. Gywgyy. Gyygoy. .oygGG. ..GgG.. ...gg.."),
  coffee: pixelMap("...gGg... .pgggGGg. pgrcgggrg ppRrgpggg pggpgrcgg .pprgRrp. ..ppppp.. ....u...."),
  cabbage: pixelMap(".gGGg. gGGwGg pgGGgg .ppgp."),
} as const;
