import { SAMPLE_KIT } from "../ground/catalogue";
import { coloursOf } from "../ground/kit/props";
import type { Scenery } from "../ground/sprite";
import type { Pixels } from "../pixels";
import { LAND_KINDS } from "./country";
import { drawCoach, drawGround, GROUND_LOOKS } from "./grounds";
import { drawLand } from "./land";
import { drawArena, drawLandmark, LANDMARK_TYPES } from "./landmarks";
import { inTheSun } from "./picture";

/** The sprites of the world map, with one variant of each kind of land. */
export function worldSprites(): ReadonlyMap<string, Pixels> {
  const all: (readonly [string, Scenery])[] = [
    ...LAND_KINDS.map((land) => [land, drawLand({ land, variant: 0, joins: 0 })] as const),
    ...(["home", "satellite"] as const).flatMap((kind) =>
      Array.from(
        { length: GROUND_LOOKS },
        (_, look) => [`${kind}/${look}`, drawGround(kind, look, SAMPLE_KIT)] as const,
      ),
    ),
    ...LANDMARK_TYPES.map((type) => [type, drawLandmark(type)] as const),
    ["arena", drawArena()],
    ["coach", drawCoach(coloursOf(SAMPLE_KIT), "right")],
  ];
  return new Map(all.map(([name, scenery]) => [name, inTheSun(scenery).pixels]));
}
