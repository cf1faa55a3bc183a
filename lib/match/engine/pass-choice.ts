import { clumsiness } from "./abilities";
import { CHOICE, DECISION, PROMPTS, RUNS } from "./balance";
import { BOX_EDGE, clamp, distance, GOAL_LINE, length, TOUCHLINE } from "./geometry";
import type { Match, Player } from "./model";
import { offsideLine } from "./offside";
import { flightSeconds, pass, type Delivery } from "./passing";
import { playFor } from "./prompts";
import { gamble } from "./value";

/** The best pass that `weighPasses` last found. It is used at once, and kept only to spare an allocation. */
const best = { receiver: null as Player | null, x: 0, y: 0, delivery: "ground" as Delivery, worth: 0 };

/** Players misjudge their options, the calm ones less. */
export function misjudged(match: Match, player: Player): number {
  return (
    match.dice.between(-1, 1) * DECISION.misjudgement * clumsiness(player.can.composure, DECISION.misjudgementPerPoint)
  );
}

/** Looks at every teammate within `range` and returns the worth of the best pass, for `playBestPass`. */
export function weighPasses(match: Match, passer: Player, caution: number, range: number, offside: boolean): number {
  const { team } = passer;
  const { direction } = team;
  // A trap is sprung while he looks down at the ball.
  const blindness = CHOICE.offsideBlindness + team.rivals.plan.trap * CHOICE.trapBlindness;
  const line = offside ? offsideLine(match, team) + match.dice.between(0, blindness) : GOAL_LINE;
  // The more grass behind the defence, the further ahead of a runner he can play it.
  const ahead = Math.min(RUNS.furthestAhead, (GOAL_LINE - line) * RUNS.aheadPerMetre);
  best.receiver = null;
  best.worth = -Infinity;
  for (const mate of team.players) {
    const gap = distance(mate, match.ball);
    if (mate === passer || gap < CHOICE.shortest || gap > range || mate.x * direction > line) continue;
    if (mate === team.keeper && gap > CHOICE.longestBackPass) continue;
    // A runner wants it in front of him; anyone else, where he is about to be.
    const running = mate.runUntil > match.tick;
    const lead = flightSeconds("ground", gap) * CHOICE.lead;
    const x = clamp(mate.x + mate.vx * lead + (running ? ahead * direction : 0), 4 - GOAL_LINE, GOAL_LINE - 4);
    const y = clamp(mate.y + mate.vy * lead, 1.5 - TOUCHLINE, TOUCHLINE - 1.5);
    weighPass(match, passer, mate, x, y, caution, running && x * direction > line);
  }
  return best.worth;
}

function weighPass(
  match: Match,
  passer: Player,
  mate: Player,
  x: number,
  y: number,
  caution: number,
  through: boolean,
): void {
  const { ball } = match;
  const { direction, rivals, plan } = passer.team;
  const metres = length(x - ball.x, y - ball.y) + 0.01;
  const forward = (x - ball.x) * direction;
  const taste =
    1 +
    misjudged(match, passer) +
    (forward < 0 && playFor(match, passer) === "keepIt" ? PROMPTS.obedience : 0) +
    plan.passing * (forward + metres - CHOICE.usualReach) * CHOICE.directness;
  // A ball in behind is worth the place that he can run on to.
  const up = x * direction + (through ? Math.max(0, BOX_EDGE - x * direction) * RUNS.runsOn : 0);
  const unmarked = gamble(1, up, y, caution) * taste;
  if (unmarked <= best.worth) return;

  const unitX = (x - ball.x) / metres;
  const unitY = (y - ball.y) / metres;
  let lane = 1 - metres * metres * CHOICE.groundRisk;
  let roomSquared = Infinity;
  for (const rival of rivals.players) {
    const gapSquared = (rival.x - x) * (rival.x - x) + (rival.y - y) * (rival.y - y);
    if (gapSquared < roomSquared) roomSquared = gapSquared;
    const along = (rival.x - ball.x) * unitX + (rival.y - ball.y) * unitY;
    if (along < 0 || along > metres) continue;
    const aside = Math.abs((rival.x - ball.x) * unitY - (rival.y - ball.y) * unitX);
    const reach = CHOICE.laneWidth + along * CHOICE.laneWidening;
    if (aside < reach) lane *= 1 - CHOICE.laneRisk * (1 - (aside * aside) / (reach * reach));
  }
  // How much nearer the ball's end the receiver is than any opponent.
  const handicap =
    CHOICE.runnerHandicap * (through ? clumsiness(mate.can.pace - rivals.backPace, CHOICE.handicapPerPoint) : 1);
  const headStart = Math.sqrt(roomSquared) - length(x - mate.x, y - mate.y) * handicap;
  const ground = lane * clamp(CHOICE.marked + headStart * CHOICE.perMetreOfRoom, 0.1, 1);
  const inAir = clamp(CHOICE.markedInAir + headStart * CHOICE.perMetreOfRoomInAir, 0.1, 1);
  const lofted =
    metres < (through ? CHOICE.shortestChip : CHOICE.shortestLofted)
      ? 0
      : inAir * (CHOICE.loftedSafety - metres * CHOICE.loftedRisk);
  const worth =
    gamble(Math.max(ground, lofted), up, y, caution) + (unmarked - unmarked / taste) * Math.max(ground, lofted);
  if (worth <= best.worth) return;
  best.receiver = mate;
  best.x = x;
  best.y = y;
  best.delivery = lofted > ground ? "lofted" : "ground";
  best.worth = worth;
}

/** False when nobody was in range. */
export function playBestPass(match: Match, passer: Player, skill: number, delivery: Delivery | null): boolean {
  if (!best.receiver) return false;
  pass(match, passer, best.receiver, best.x, best.y, delivery ?? best.delivery, skill);
  return true;
}

/** A pass that he has been told to make: he chooses only how far into the runner's path, and whether to lift it. */
export function passTo(match: Match, passer: Player, runner: Player, through: boolean, skill: number): void {
  const { direction } = passer.team;
  best.worth = -Infinity;
  for (const metres of through ? PROMPTS.throughAhead : PROMPTS.wideAhead) {
    const x = Math.min(runner.x * direction + metres, GOAL_LINE - PROMPTS.shortOfGoal) * direction;
    for (const y of [runner.y, runner.targetY]) weighPass(match, passer, runner, x, y, 0, through);
  }
  playBestPass(match, passer, skill, null);
}
