import { odds } from "./abilities";
import { CARRYING, CHOICE, DECISION, PASSING, PROMPTS } from "./balance";
import { followPlay } from "./called-plays";
import { clamp, distance, GOAL_LINE, LAST_THIRD, length, TOUCHLINE } from "./geometry";
import type { Match, Player, Team } from "./model";
import { flatOut, sendTo } from "./movement";
import { misjudged, playBestPass, weighPasses } from "./pass-choice";
import { clear, cross, crossTarget } from "./passing";
import { inTransition } from "./possession";
import { playFor } from "./prompts";
import { boldness } from "./shape";
import { shoot, shotWorth } from "./shooting";
import { gamble } from "./value";

/** The man on the ball weighs a shot, a cross, each pass, a run with it and a clearance, and does the best. */
export function decide(match: Match, player: Player): void {
  const { team } = player;
  const caution = cautionOf(match, player);
  const pressure = pressureOn(player);
  const hurry = pressure * DECISION.pressurePoints + team.plan.tempo * DECISION.tempoPoints;
  const style = (playFor(match, player) ? PROMPTS.points : 0) + styleOf(team);
  const passing = (player === team.keeper ? player.can.footwork : player.can.passing) + style - hurry;
  if (match.inHands) return distribute(match, player, caution, passing);
  if (followPlay(match, player, passing, pressure)) return;

  const carrying = weighCarry(match, player, caution);
  const shooting = shotWorth(player) * (1 + misjudged(match, player));
  match.decideAt = match.tick + DECISION.rethinkTicks;
  if (
    shooting < carrying &&
    pressure < DECISION.hurriedAt &&
    match.tick - match.heldSince < settlingTicks(match, player)
  )
    return;

  const passes = weighPasses(match, player, caution, CHOICE.longest, true);
  const target = crossTarget(match, player);
  const crossing = target ? PASSING.crossWorth * (1 + misjudged(match, player)) : -Infinity;
  const clearing =
    pressure > 0 && player.x * team.direction < -LAST_THIRD
      ? gamble(PASSING.clearanceKept, player.x * team.direction + PASSING.clearance.lofted, player.y, caution)
      : -Infinity;
  const most = Math.max(carrying, shooting, passes, crossing, clearing);
  if (most === carrying) return;
  if (most === shooting) shoot(match, player, "foot", player.can.finishing - hurry);
  else if (most === passes) playBestPass(match, player, passing, null);
  else if (target && most === crossing) cross(match, player, target, passing);
  else clear(match, player, "lofted");
}

/** Passing skill that comes of a side's style. A slow, short game needs time, and a quick, direct one skips a press. */
function styleOf({ plan, rivals }: Team): number {
  return (
    (plan.tempo + plan.passing) * rivals.plan.pressing * DECISION.pressBeatingPoints -
    plan.passing * DECISION.directPoints
  );
}

/** A keeper plays the ball out, or kicks it long when nobody is free. */
function distribute(match: Match, keeper: Player, caution: number, skill: number): void {
  weighPasses(match, keeper, caution, CHOICE.longest, match.inHands);
  if (!playBestPass(match, keeper, skill, null)) clear(match, keeper, "lofted");
}

/** How much a player minds losing the ball. Good passers are patient; poor ones get rid of it. */
export function cautionOf(match: Match, player: Player): number {
  const { team, can } = player;
  const play = playFor(match, player);
  if (play) return PROMPTS.caution[play];
  const breaking = inTransition(match) ? team.plan.onWinning : 0;
  const daring = boldness(match, team) + breaking - team.plan.wasteTime - can.passing * DECISION.patiencePerPoint;
  return DECISION.caution * Math.max(0.2, 1 - daring * DECISION.cautionPerDaring);
}

/** From 0 with nobody near to 1 with an opponent on top of him. */
export function pressureOn(player: Player): number {
  const { chaser } = player.team.rivals;
  return chaser ? clamp((DECISION.pressureRange - distance(player, chaser)) / (DECISION.pressureRange - 1), 0, 1) : 0;
}

/** How long he likes to keep the ball and look up when he is left alone. */
function settlingTicks(match: Match, player: Player): number {
  const { team } = player;
  if (playFor(match, player)) return 0;
  const haste = team.plan.tempo + (inTransition(match) ? team.plan.onWinning : 0) - team.plan.wasteTime;
  return DECISION.settleTicks - haste * DECISION.settlePerHaste;
}

/** Nobody but the keeper is between him and the goal line, and there is ground to run into. */
function isClear({ x, y, team }: Player): boolean {
  if (GOAL_LINE - x * team.direction < CARRYING.breakaway.until) return false;
  for (const rival of team.rivals.outfield)
    if ((rival.x - x) * team.direction > 0 && Math.abs(rival.y - y) < CARRYING.breakaway.lane) return false;
  return true;
}

function breakAway(player: Player, up: number, y: number, caution: number): number {
  const { sprint, safety, perPoint } = CARRYING.breakaway;
  sendTo(player, up * player.team.direction, y, flatOut(player) * sprint);
  return gamble(odds(safety, player.can.pace - player.team.rivals.backPace, perPoint), up, y, caution);
}

/** Tries running at goal and to either side, heads the best way, and returns its worth. */
function weighCarry(match: Match, player: Player, caution: number): number {
  const { direction, rivals, keeper } = player.team;
  const up = player.x * direction;
  // Far from goal, forward is straight up the pitch; near it, forward is at the goal.
  const aimUp = GOAL_LINE - up + 0.1;
  const aimY = -player.y * clamp((up - LAST_THIRD) / CARRYING.cutsInOver, 0, 1);
  const aim = length(aimUp, aimY);
  if (up > 0 && isClear(player))
    return breakAway(player, up + (aimUp / aim) * CARRYING.metres, player.y + (aimY / aim) * CARRYING.metres, caution);
  let most = -Infinity;
  for (const turn of CARRYING.turns) {
    const stepUp = ((aimUp * turn.along - aimY * turn.aside) / aim) * CARRYING.metres;
    const stepY = ((aimY * turn.along + aimUp * turn.aside) / aim) * CARRYING.metres;
    const toUp = clamp(up + stepUp, 3 - GOAL_LINE, GOAL_LINE - 2);
    const toY = clamp(player.y + stepY, 1.5 - TOUCHLINE, TOUCHLINE - 1.5);
    // Not even an empty pitch would make this way the best.
    if (gamble(CARRYING.safest, toUp, toY, caution) <= most) continue;
    let roomSquared = Infinity;
    for (const rival of rivals.players) {
      const dx = rival.x - (up + stepUp * CARRYING.looksAt) * direction;
      const dy = rival.y - (player.y + stepY * CARRYING.looksAt);
      if (dx * dx + dy * dy < roomSquared) roomSquared = dx * dx + dy * dy;
    }
    const room = Math.sqrt(roomSquared);
    const safety = Math.min(
      CARRYING.safest,
      CARRYING.crowded + room * CARRYING.perMetreOfRoom + player.can.dribbling * CARRYING.perPoint,
    );
    const worth = gamble(safety, toUp, toY, caution);
    if (worth <= most) continue;
    most = worth;
    const sprinting = turn.along > 0.5 && (up > CARRYING.sprintsFrom || inTransition(match)) && player !== keeper;
    sendTo(player, toUp * direction, toY, player.topSpeed * (sprinting ? CARRYING.sprint : CARRYING.jog));
  }
  const stale = (match.tick - match.heldSince) * CARRYING.stalePerTick + player.job.shy;
  return most - Math.abs(most) * (stale - misjudged(match, player));
}
