import type { Context } from "@/lib/platform";
import { leadAlliance } from "../alliances/lead";
import { challenge, goAway } from "../war/attack";
import { bringHelpHome } from "../war/help";
import { build } from "./build";
import { makeUpMind } from "./mind";
import { recruit } from "./recruit";
import { chalkUpBoard, train } from "./team";

const ROUTINE = [chalkUpBoard, train, leadAlliance, build, recruit, bringHelpHome, goAway, challenge];

/** All that a club does on one visit to the game. The caller holds the club's lock. */
export async function playTurn(context: Context, clubId: string): Promise<void> {
  const mind = await makeUpMind(context, clubId);
  await mind.try("ground.collect", {});
  for (const step of ROUTINE) await step(mind);
}
