import { loadGhostBoard } from "@/lib/match";
import { changeSquad, loadSquad } from "@/lib/squad";
import { squadStrength } from "@/lib/squad/rules/pick-eleven";
import type { Agent } from "../agent";
import { URGE } from "../rules/balance";
import { GHOST_BOARDS } from "../rules/ghost-boards";
import { improved, ratingWanted } from "../rules/squad";
import type { Mind } from "./mind";

type Coach = Agent & Pick<Mind, "character" | "clubhouse" | "random">;

export async function chalkUpBoard(mind: Coach): Promise<void> {
  const { rules, allowed } = await loadGhostBoard(mind.context.db, mind.clubId);
  const wanted = GHOST_BOARDS[mind.character.dugout].slice(0, allowed);
  if (rules.length < wanted.length) await mind.try("match.saveGhostBoard", { rules: wanted });
}

/** This stands in for the career that it doesn't play. */
export async function train({ context: { db, worldNow }, clubId, random, clubhouse }: Coach): Promise<void> {
  if (!random.chance(URGE.training)) return;
  const rating = squadStrength((await loadSquad(db, clubId)).filter(({ onTrial }) => !onTrial));
  if (rating < ratingWanted(clubhouse, worldNow)) await changeSquad(db, clubId, (squad) => improved(squad, random));
}
