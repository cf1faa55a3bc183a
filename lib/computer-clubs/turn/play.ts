import { loadGhostBoard } from "@/lib/match";
import type { Context } from "@/lib/platform";
import { leadAlliance } from "../alliances/lead";
import { GHOST_BOARDS } from "../rules/ghost-boards";
import { build } from "./build";
import { makeUpMind, type Mind } from "./mind";

async function chalkUpBoard(mind: Mind): Promise<void> {
  const { rules, allowed } = await loadGhostBoard(mind.context.db, mind.clubId);
  const wanted = GHOST_BOARDS[mind.character.dugout].slice(0, allowed);
  if (rules.length < wanted.length) await mind.try("match.saveGhostBoard", { rules: wanted });
}

/** All that a club does on one visit to the game. The caller holds the club's lock. */
export async function playTurn(context: Context, clubId: string): Promise<void> {
  const mind = await makeUpMind(context, clubId);
  await mind.try("ground.collect", {});
  await chalkUpBoard(mind);
  await leadAlliance(mind);
  await build(mind);
}
