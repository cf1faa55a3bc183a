import { drawCrest } from "@/components/art/draw/crest";
import { drawFootballer, POSES } from "@/components/art/draw/footballer";
import { drawGood, GOODS } from "@/components/art/draw/goods";
import { drawPortrait } from "@/components/art/draw/portrait";
import { drawBalls } from "@/components/art/draw/props";
import type { Pixels } from "@/components/art/pixels";
import { type Kit, KIT_PATTERNS, randomKit } from "@/lib/clubs/rules/kit";
import { seededRandom } from "@/lib/platform/rules/random";

export type Sprites = ReadonlyMap<string, Pixels>;

const SAMPLES = 48;
const kitOf = (id: string): Kit => randomKit(seededRandom("kit", id));

function* footballers(): Generator<[string, Pixels]> {
  for (const pattern of KIT_PATTERNS)
    for (const pose of POSES)
      for (const facing of ["front", "back", "left", "right"] as const) {
        const figure = { playerId: pattern, kit: { ...kitOf(pattern), pattern }, isKeeper: pose === "dive" };
        for (const [frame, pixels] of drawFootballer(figure, pose, facing).entries())
          yield [`${pattern}/${pose}/${facing}/${frame}`, pixels];
      }
}

function sampled(draw: (id: string, kit: Kit) => Pixels): Sprites {
  return new Map(Array.from({ length: SAMPLES }, (_, id) => [`${id}`, draw(`${id}`, kitOf(`${id}`))]));
}

/** Every kind of sprite, by atlas. Those drawn from an id are shown by a sample. */
export function catalogue(): Record<string, Sprites> {
  return {
    footballers: new Map(footballers()),
    portraits: sampled(drawPortrait),
    crests: sampled(drawCrest),
    goods: new Map(GOODS.map((good) => [good, drawGood(good)])),
    balls: new Map(
      drawBalls()
        .flat()
        .map((ball, frame) => [`${frame}`, ball]),
    ),
  };
}
