import type { Context } from "@/lib/platform";
import { leadAlliance } from "../alliances/lead";
import { contestArena } from "../war/arena";
import { challenge, goAway } from "../war/attack";
import { bringHelpHome } from "../war/help";
import { claimLandmark, keepSatellite } from "../war/territory";
import { build, callOnPatron } from "./build";
import { makeUpMind } from "./mind";
import { recruit } from "./recruit";
import { chalkUpBoard, train } from "./team";

/** The team and the alliance, then spending, then the road. */
const ROUTINE = [
  chalkUpBoard,
  train,
  leadAlliance,
  callOnPatron,
  keepSatellite,
  build,
  recruit,
  bringHelpHome,
  contestArena,
  claimLandmark,
  goAway,
  challenge,
];

/** All that a club does on one visit to the game. The caller holds the club's lock. */
export async function playTurn(context: Context, clubId: string): Promise<void> {
  const mind = await makeUpMind(context, clubId);
  await mind.try("ground.collect", {});
  for (const step of ROUTINE) await step(mind);
}
