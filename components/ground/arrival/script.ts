import { drawBus } from "@/components/art/ground/scenery";
import { TILE, type Point } from "@/components/art/ground/sprite";
import { ROAD } from "@/components/art/ground/terrain";
import type { Kit } from "@/lib/clubs/rules/kit";
import { COBBLED_TRADE } from "@/lib/ground/rules/balance";
import { GATE } from "@/lib/ground/rules/grid";
import { seededRandom } from "@/lib/platform/rules/random";
import { centreOf, middleOf, SIDE, type SceneGround } from "../scene/model";
import type { Scene } from "../scene/scene";

/** The second at which each part of the arrival begins. */
export const CUES = { bus: 0, crowd: 2.5, stand: 7, lineups: 9, over: 12 } as const;

const SUPPORTERS_A_SECOND = 12;
const BUS_STOP: Point = { x: SIDE / 2 + 3 * TILE, y: SIDE + ROAD.middle };
const BUS_RUN = 20 * TILE;
const AT_THE_GATE: Point = { x: SIDE / 2 + TILE, y: SIDE - TILE / 2 };
const WIDE_SCREEN = 900;

/** How far `seconds` is from one cue to another, easing in and out. */
function between(from: number, to: number, seconds: number): number {
  const share = Math.min(1, Math.max(0, (seconds - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

const towards = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Sets the scene for any second of the arrival: the bus, the supporters still to come in, and the camera. */
export function arrivalScript(scene: Scene, ground: SceneGround, visitors: Kit): (seconds: number) => void {
  const random = seededRandom("arrival", ground.tiles);
  const bus = drawBus(visitors, "left");
  const shops = ground.buildings.filter(({ kind }) => COBBLED_TRADE.includes(kind));
  const stadium = ground.buildings.find(({ kind }) => kind === "stadium");
  const stand = stadium ? { x: centreOf(stadium).x, y: (stadium.y + 2) * TILE } : AT_THE_GATE;
  const street = towards(AT_THE_GATE, shops[0] ? centreOf(shops[0]) : stand, 0.7);
  const wide = scene.camera.frame.width * scene.camera.zoom > WIDE_SCREEN ? 2 : 1;
  let admitted = 0;

  function admit(seconds: number): void {
    const isVisitor = seconds >= CUES.crowd && random.chance(0.6);
    const calls = shops.length > 0 && random.chance(0.6) ? [random.pick(shops).kind] : [];
    scene.crowd.admit({
      kit: isVisitor ? visitors : ground.kit,
      from: isVisitor ? { x: BUS_STOP.x - TILE, y: SIDE + ROAD.near / 2 } : middleOf(random.pick(GATE)),
      via: [...calls, "stadium"],
    });
  }

  return (seconds) => {
    const driven = between(-CUES.crowd, CUES.crowd, seconds) * 2 - 1;
    scene.guests = [
      { scenery: bus, x: Math.round(BUS_STOP.x + BUS_RUN * (1 - driven)), y: BUS_STOP.y, foot: BUS_STOP.y },
    ];
    for (; admitted < Math.min(seconds, CUES.stand) * SUPPORTERS_A_SECOND; admitted++) admit(seconds);
    const following = towards(AT_THE_GATE, street, between(CUES.crowd + 1, CUES.stand - 1, seconds));
    const closeness = between(CUES.stand, CUES.lineups, seconds);
    scene.camera.lookAt(towards(following, stand, closeness), wide + closeness);
  };
}
