import type { Touchline } from "../rules/touchline";
import { DECISION, PROMPTS } from "./balance";
import type { Play } from "./dugout";
import { distance, MINUTE } from "./geometry";
import type { Match, Player, Team } from "./model";
import { offsideLine } from "./offside";
import { nearestTo, runBehind } from "./shape";

/** Whether the man on the ball is leading a counter-attack worth asking his coach about. Asking changes no play. */
export function raisesPrompt(match: Match, holder: Player): boolean {
  const { dugout, direction, rivals } = holder.team;
  if (dugout.absent || dugout.prompts >= PROMPTS.most || match.tick - match.wonBallAt > PROMPTS.withinTicks)
    return false;
  if (dugout.prompts > 0 && match.tick - dugout.promptedAt < PROMPTS.minutesApart * MINUTE) return false;
  const up = holder.x * direction;
  if (up < PROMPTS.from || up > PROMPTS.to || match.tick === match.heldSince) return false;
  if (rivals.outfield.some((rival) => distance(rival, holder) < PROMPTS.room)) return false;
  if (rivals.outfield.filter((rival) => rival.x * direction > up).length > PROMPTS.defenders) return false;
  const line = offsideLine(match, holder.team);
  const supports = (mate: Player): boolean =>
    mate !== holder && mate.x * direction <= line && mate.x * direction > line - PROMPTS.support;
  if (!holder.team.outfield.some(supports)) return false;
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

/** Picks the man for the play. For a ball through, the furthest forward set off at once. */
export function callPlay(match: Match, team: Team, play: Play): void {
  const { dugout, direction } = team;
  dugout.play = play;
  dugout.runner = -1;
  match.decideAt = match.tick + DECISION.hurriedTicks + 1;
  if (play === "keepIt") return;
  const line = offsideLine(match, team);
  const promise = (mate: Player): number =>
    (play === "goWide" ? asWinger(match, mate) : -Math.abs(mate.y) / 2) + mate.x * direction;
  const options = team.outfield
    .filter((mate) =>
      mate === match.holder ? play === "goWide" && Math.abs(mate.y) > PROMPTS.wide : mate.x * direction <= line,
    )
    .sort((one, other) => promise(other) - promise(one));
  dugout.runner = options[0]?.index ?? -1;
  if (play === "throughBall")
    for (const runner of options.slice(0, PROMPTS.runners)) runBehind(match, runner, line, runner.y / 3);
}

/** The man for a ball wide is near the touchline, near the ball and free. */
function asWinger({ ball }: Match, mate: Player): number {
  const marker = nearestTo(mate.team.rivals.outfield, mate.x, mate.y);
  const room = Math.min(PROMPTS.enoughRoom, marker ? distance(marker, mate) : Infinity);
  return (
    Math.abs(mate.y) * PROMPTS.widthWanted + room * PROMPTS.roomWanted - distance(mate, ball) * PROMPTS.distanceMinded
  );
}

export function isCalledRunner(match: Match, player: Player): boolean {
  return player.index === player.team.dugout.runner && playFor(match, player) !== null;
}

/** The play that a player's side has just been told to make. It is off once the ball has been lost. */
export function playFor({ tick, wonBallAt }: Match, player: Player): Play | null {
  const { play, promptedAt } = player.team.dugout;
  return play && wonBallAt <= promptedAt && tick - promptedAt < PROMPTS.ticks[play] ? play : null;
}
