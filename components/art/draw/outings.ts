import type { Kit } from "@/lib/clubs/rules/kit";
import { KIT_RAMPS } from "../palette";
import { pixelMap, Pixels } from "../pixels";

const BALL = pixelMap(`
  .ccc.
  ckccc
  ccckc
  lkccl
  .lll.`);

/** A parasol and a towel in the club's colours, and a ball that nobody is kicking. */
export function drawBeach({ primary, secondary }: Kit): Pixels {
  const [first, second] = [KIT_RAMPS[primary], KIT_RAMPS[secondary === primary ? "white" : secondary]];
  const shore = (x: number): number => 27 + Math.round(1.4 * Math.sin(x / 6));
  const scene = new Pixels(72, 48)
    .rect(0, 0, 72, 17, (x, y) => (y > 11 || (y > 8 && (x + y) % 2 === 0) ? "haze" : "sky"))
    .ellipse(61, 6, 4, 4, (x, y) => (x - y > 55 ? "cream" : "gold"))
    .ellipse(8, 18, 14, 5, (x, y) => ((x + 2 * y) % 5 === 0 ? "fern" : "pine"))
    .rect(0, 17, 72, 31, (x, y) => {
      if (y > shore(x) + 2) return (x * 7 + y * 13) % 29 === 0 ? "peach" : "sand";
      if (y >= shore(x)) return y === shore(x) ? "cream" : "tan";
      return (x + y * 11) % 17 < 3 && y % 2 === 0 ? "haze" : y < 23 ? "sea" : "sky";
    })
    .line(52, 11, 52, 16, "cream")
    .line(53, 13, 53, 16, "cream")
    .line(54, 15, 54, 16, "linen")
    .line(50, 17, 56, 17, "bark")
    .shadow((mask) => mask.ellipse(21, 41, 14, 3.5, "ink").ellipse(54, 42, 3, 1.5, "ink"));
  for (let row = 0; row < 6; row++)
    scene.rect(33 - row, 38 + row, 17, 1, (x) => ((x + row) % 6 < 3 ? first : second)[1]);
  const things = new Pixels(72, 48)
    .line(29, 20, 27, 40, "linen")
    .ellipse(29, 23, 16, 11, (x, y) => {
      const panel = Math.floor((Math.atan2(x - 28.5, y - 9) + Math.PI) * 2.6);
      return y > 22 ? undefined : (panel % 2 === 0 ? first : second)[y === 22 || x < 19 ? 0 : x - y > 20 ? 2 : 1];
    })
    .dot(29, 11, "gold")
    .stamp(BALL, 54, 37, { c: "cream", l: "mist", k: "slate" });
  return scene.draw(things.outlined(), 0, 0);
}

const LORRY = pixelMap(`
  ..................................
  ....wwwww..gggg...................
  ....wbwbw.gGgGgg..wwwww...........
  ....wwwww.gggGgg..wbwbw...........
  ..bbbbbbbbbbbbbbbbbbbbb.LLLLL.....
  ..ttttttttttttttttttttt.KhhhKL....
  ..bbbbbbbbbbbbbbbbbbbbb.KhsshKL...
  ..ttttttttttttttttttttt.KsssshK...
  ..KKKKKKKKKKKKKKKKKKKKK.KKKKKKLLL.
  ..KKKKKKKKKKKKKKKKKKKKK.KKmKKKKKg.
  ..SSSSSSSSSSSSSSSSSSSSSkSSSSSSSSS.
  ..kkkkiiikkkkkkkkkkkkkkkkkiiikkmm.
  .....iimii...............iimii....
  .....iiiii...............iiiii....
  ......iii.................iii.....
  ..................................`);

export function drawLorry({ primary }: Kit): Pixels {
  const [S, K, L] = KIT_RAMPS[primary];
  const body = new Pixels(34, 16).stamp(LORRY, 0, 0, {
    S,
    K,
    L,
    w: "sand",
    b: "bark",
    t: "tan",
    g: "gold",
    G: "ochre",
    h: "haze",
    s: "sky",
    m: "mist",
    k: "slate",
    i: "ink",
  });
  return new Pixels(34, 17).shadow((mask) => mask.ellipse(15, 15, 15, 2, "ink")).draw(body.outlined(), 0, 0);
}
