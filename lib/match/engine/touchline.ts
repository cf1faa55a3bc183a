import type { Call } from "../rules/call";
import { PITCH } from "../rules/pitch";
import { callProblem, CHALK, sectorAt, SECTORS, type CallProblem, type Touchline } from "../rules/touchline";
import { DUGOUT, SHOUTING, TALKS } from "./balance";
import { runningOrders } from "./dugout";
import { fieldTeam } from "./fielding";
import { clamp, MINUTE } from "./geometry";
import type { Match, Team } from "./model";
import { callPlay, promptOf } from "./prompts";
import { record } from "./record";

export function touchlineOf(match: Match, team: Team): Touchline {
  const { dugout } = team;
  const { x, sector, chalk, shout } = dugout;
  return {
    x,
    sector,
    chalk,
    orders: runningOrders(dugout).map((order) => ({ order, untilTick: dugout[order] })),
    shout: shout && { shout, sector: dugout.shoutedTo, untilTick: dugout.shoutUntil },
    canTalk: match.phase !== "live" && dugout.talkedAtRestart !== stoppageOf(match),
    prompt: promptOf(match, team),
  };
}

/** A break is a stoppage of its own, apart from the restart that it may have cut short. */
function stoppageOf(match: Match): number {
  return match.restart.number + (match.phase === "break" ? 1 : 0);
}

/** Carries a call out, or says why it can't be. */
export function makeCall(match: Match, team: Team, call: Call): CallProblem | null {
  const { dugout } = team;
  const playing = team.players.map(({ sheet }) => sheet.id);
  const problem = callProblem(touchlineOf(match, team), playing, call);
  if (problem) return problem;
  if (call.type === "walk") {
    dugout.sector = call.sector;
    return null;
  }
  if (call.type === "answer") callPlay(match, team, call.play);
  else if (call.type === "chalk") {
    dugout.chalk -= CHALK.costs[call.order];
    dugout[call.order] = match.tick + CHALK.minutesAnOrder * MINUTE;
    // Nobody can park the bus and throw everyone forward: the later word stands.
    if (call.order === "parkTheBus") dugout.allOutAttack = dugout.highPress = dugout.offsideTrap = 0;
    else dugout.parkTheBus = 0;
  } else if (call.type === "shout") {
    dugout.shout = call.shout;
    dugout.shoutedTo = sectorAt(dugout.x);
    dugout.shoutUntil = match.tick + SHOUTING.minutes * MINUTE;
  } else {
    const player = team.player(call.playerId);
    dugout.talkedAtRestart = stoppageOf(match);
    player.frustration = clamp(player.frustration + TALKS[call.tone].frustration, 0, 1);
    player.talkedInto = TALKS[call.tone].heart;
    player.talkUntil = match.tick + TALKS.minutes * MINUTE;
  }
  record(match, { type: "call", side: team.side, call });
  takeStock(match, team);
  return null;
}

/** One second on the touchline: he walks, the chalk refills, and what he called wears off. */
export function tendTouchline(match: Match, team: Team): void {
  const { dugout } = team;
  dugout.chalk = Math.min(CHALK.capacity, dugout.chalk + 1 / (CHALK.minutesAPoint * 60));
  if (dugout.expiresAt > 0 && match.tick >= dugout.expiresAt) takeStock(match, team);
  if (dugout.absent) return;
  const spot = ((SECTORS.indexOf(dugout.sector) + 0.5) * PITCH.length) / SECTORS.length;
  dugout.x += clamp(spot - dugout.x, -DUGOUT.walkingSpeed, DUGOUT.walkingSpeed);
}

/** Forgets what has worn off, notes when the next thing will, and lets the players act on the rest. */
function takeStock(match: Match, team: Team): void {
  const { dugout, squad } = team;
  for (const order of runningOrders(dugout)) if (dugout[order] <= match.tick) dugout[order] = 0;
  if (dugout.shoutUntil <= match.tick) dugout.shout = null;
  for (const player of squad) if (player.talkUntil <= match.tick) player.talkedInto = 0;
  const ends = [...runningOrders(dugout).map((order) => dugout[order]), dugout.shoutUntil];
  const toCome = [...ends, ...squad.map(({ talkUntil }) => talkUntil)].filter((tick) => tick > match.tick);
  dugout.expiresAt = toCome.length > 0 ? Math.min(...toCome) : 0;
  fieldTeam(match, team);
}
