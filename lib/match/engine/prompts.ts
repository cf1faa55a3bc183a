import type { Touchline } from "../rules/touchline";
import { DECISION, PROMPTS } from "./balance";
import type { Play } from "./dugout";
import { distance, MINUTE } from "./geometry";
import type { Match, Player, Team } from "./model";
import { offsideLine } from "./offside";

import { runBehind } from "./shape";

/** Whether the man on the ball is leading a counter-attack worth asking his coach about. Asking changes no play. */
export function raisesPrompt(match: Match, holder: Player): boolean {
  const { dugout, direction, rivals } = holder.team;
  if (dugout.absent || dugout.prompts >= PROMPTS.most || match.tick - match.wonBallAt > PROMPTS.withinTicks)
    return false;
  if (dugout.prompts > 0 && match.tick - dugout.promptedAt < PROMPTS.minutesApart * MINUTE) return false;
  const up = holder.x * direction;
  if (up < PROMPTS.from || up > PROMPTS.to || match.tick === match.heldSince) return false;
  if (rivals.chaser && distance(rivals.chaser, holder) < PROMPTS.room) return false;
  if (rivals.outfield.filter((rival) => rival.x * direction > up).length > PROMPTS.defenders) return false;
  dugout.prompts++;
  dugout.promptedAt = match.tick;
  dugout.prompted = holder.index;
  dugout.play = null;
  return true;
}

/** A prompt can be answered only before the next tick. After that the player decides for himself. */
export function promptOf({ holder, tick }: Match, { dugout }: Team): Touchline["prompt"] {
  const open = dugout.prompts > 0 && dugout.promptedAt === tick && !dugout.play;
  return open && holder ? { playerId: holder.sheet.id } : null;
}

/** For a ball through or a ball wide, the men furthest forward set off at once. */
export function callPlay(match: Match, team: Team, play: Play): void {
  team.dugout.play = play;
  match.decideAt = match.tick + DECISION.hurriedTicks + 1;
  if (play === "keepIt") return;
  const line = offsideLine(match, team);
  const promise = ({ x, y }: Player): number => x * team.direction + Math.abs(y) * (play === "goWide" ? 1 : -0.5);
  const onside = team.outfield.filter((mate) => mate !== match.holder && mate.x * team.direction < line);
  for (const runner of onside.sort((one, other) => promise(other) - promise(one)).slice(0, PROMPTS.runners)) {
    const wing = runner.y < 0 ? -PROMPTS.wing : PROMPTS.wing;
    runBehind(match, runner, line, play === "goWide" ? wing : runner.y / 3);
  }
}

/** The play that this player has just been told to make. Keeping the ball is a job for the whole side. */
export function playFor(match: Match, player: Player): Play | null {
  const { play, prompted, promptedAt } = player.team.dugout;
  if (play === "keepIt") return match.tick - promptedAt < PROMPTS.keepItTicks ? play : null;
  return play && prompted === player.index && match.tick - promptedAt < PROMPTS.ticks ? play : null;
}
