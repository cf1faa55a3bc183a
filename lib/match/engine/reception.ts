import type { Match, Player } from "./model";
import { deed, record } from "./record";
import { awardRestart } from "./whistle";

/** Settles the pass that a player has just reached. False if he was offside, and play has stopped. */
export function touchLegally(match: Match, player: Player): boolean {
  if (player.offside) {
    player.counts.offsides++;
    record(match, { type: "offside", ...deed(player) });
    awardRestart(match, "freeKick", player.team.rivals, player.x, player.y);
    match.restart.indirect = true;
    return false;
  }
  const { passer } = match;
  if (passer && passer.team !== player.team) player.counts.interceptions++;
  else if (passer && passer !== player) {
    passer.counts.passesCompleted++;
    match.provider = passer;
  }
  return true;
}
