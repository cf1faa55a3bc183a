import type { Division } from "@/lib/duels/rules/ladder/balance";
import type { Ramp } from "../palette";
import { mirrored, pixelMaps, Pixels } from "../pixels";

/** Left halves, from the café tournament's pot to the one that needs two hands. */
const [POT, CUP, LIDDED, CROWNED] = pixelMaps(`
  ........... ........... ........... ..........m
  ........... ........... ..........m ......m..mm
  ........... ........... .........mm ......mm.mm
  ........... ........... .......mmmm ......mmmmj
  ........... ....eeeeeee .....mmmmmm mm....mmmmm
  ........... .mmmmmmmmmm .mm.eeeeeee mmm.eeeeeee
  .....eeeeee .m..mmmmmmm m..mmmmmmmm m.mmmmmmmmm
  ...mmmmmmmm .m..mmmmmmm m...mmmmmme m...mmmmmmj
  ..m..mmmmmm .m..mmmmmme m...mmmmeee m...mmmmmjj
  ..m..mmmmmm ..m.mmmmmee .m..mmmmmee .m..mmmmjjj
  ...mmmmmmmm ...mmmmmmme .rm.mmmmmem .rm.mmmmmjj
  .....mmmmmm .....mmmmmm .rrmmmmmmmm rrrmmmmmmmj
  ......mmmmm ......mmmmm .rr..mmmmmm rr...mmmmmm
  ........mmm ........mmm rr.....mmmm rr....eeeee
  ..........m ..........m r........mm rr......mmm
  ..........m .........ee ..........m r.........m
  .........mm ..........m ........eee ........eee
  .......mmmm ........mmm .........mm .........mm
  ......wwwww ......mmmmm ......mmmmm .....mmmmmm
  ......wwppp .....wwwwww ....wwwwwww ...wwwwwwww
  ......wwwww .....wwwppp ....wwwpppp ...wwwppppp
  .....uuuuuu ....uuuuuuu ...uuuuuuuu ..uuuuuuuuu
`);

const CUPS = {
  bronze: { half: POT, metal: ["bark", "clay", "peach"], ribbon: "red" },
  silver: { half: CUP, metal: ["stone", "mist", "cream"], ribbon: "red" },
  gold: { half: LIDDED, metal: ["ochre", "gold", "cream"], ribbon: "red" },
  platinum: { half: CROWNED, metal: ["sky", "haze", "cream"], ribbon: "purple" },
} as const satisfies Record<Division, { half: unknown; metal: Ramp; ribbon: string }>;

/** 24 × 24 pixels, lit from the right. */
export function drawCup(division: Division): Pixels {
  const { half = [], metal, ribbon } = CUPS[division];
  const [shade, base, light] = metal;
  const map = mirrored(half);
  const cup = new Pixels(24, 24).stamp(map, 1, 1, { e: shade, j: "sea", r: ribbon, w: "bark", u: "umber", p: "linen" });
  cup.rect(1, 1, 22, 22, (x, y) => {
    if (map[y - 1]?.[x - 1] !== "m") return undefined;
    return x === 15 || (x === 16 && y < 11) ? light : x < 8 ? shade : base;
  });
  return cup.outlined();
}
