import { drawCardBack, drawCardFrame } from "./cards/frame";
import { drawSitter } from "./cards/sitter";
import { drawWrapper } from "./cards/wrapper";
import { drawCrest } from "./draw/crest";
import { drawCup } from "./draw/cups";
import { drawFootballer, POSES } from "./draw/footballer";
import { drawGood, GOODS } from "./draw/goods";
import { drawPortrait } from "./draw/portrait";
import { drawBalls } from "./draw/props";
import { drawSupporter, drawTraffic } from "./draw/supporters";
import { groundCatalogue } from "./ground/catalogue";
import { worldSprites } from "./world/catalogue";
import type { Pixels } from "./pixels";
import { PACK_SOURCES } from "@/lib/cards/rules/balance";
import { type Kit, KIT_PATTERNS, randomKit } from "@/lib/clubs/rules/kit";
import { DIVISIONS } from "@/lib/duels/rules/ladder/balance";
import { seededRandom } from "@/lib/platform/rules/random";
import { TIER_NAMES, TIERS } from "@/lib/squad/rules/tiers";
import { SUPPORTER_KINDS } from "@/lib/world/rules/supporters/troops";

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

function* cards(): Generator<[string, Pixels]> {
  for (const tier of TIERS) {
    const figure = { playerId: TIER_NAMES[tier], kit: kitOf("cards"), tier };
    yield [figure.playerId, drawCardFrame(tier).draw(drawSitter(figure), 0, 0)];
    for (const pose of POSES)
      for (const [frame, pixels] of drawFootballer(figure, pose, "right").entries())
        yield [`${figure.playerId}/${pose}/${frame}`, pixels];
  }
  yield ["back", drawCardBack()];
  for (const source of PACK_SOURCES) yield [`pack/${source}`, drawWrapper(source, kitOf("cards"), "en")];
}

function sampled(draw: (id: string, kit: Kit) => Pixels): Sprites {
  return new Map(Array.from({ length: SAMPLES }, (_, id) => [`${id}`, draw(`${id}`, kitOf(`${id}`))]));
}

/** Every kind of sprite, by atlas. Those drawn from an id are shown by a sample. */
export function catalogue(): Record<string, Sprites> {
  return {
    ...groundCatalogue(),
    world: worldSprites(),
    footballers: new Map(footballers()),
    cards: new Map(cards()),
    portraits: sampled(drawPortrait),
    crests: sampled(drawCrest),
    cups: new Map(DIVISIONS.map((division) => [division, drawCup(division)])),
    supporters: new Map(SUPPORTER_KINDS.map((kind) => [kind, drawSupporter(kind)])),
    traffic: new Map((["unseen", "lorry"] as const).map((what) => [what, drawTraffic(what)])),
    goods: new Map(GOODS.map((good) => [good, drawGood(good)])),
    balls: new Map(
      drawBalls()
        .flat()
        .map((ball, frame) => [`${frame}`, ball]),
    ),
  };
}
