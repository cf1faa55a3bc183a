import { MARKING, SHAPE } from "./balance";
import { clamp, GOAL_LINE, length, TOUCHLINE } from "./geometry";
import type { Match, Player, Team } from "./model";
import { driftTo } from "./movement";
import { inTransition } from "./possession";
import { isCalledRunner } from "./prompts";
import { boldness } from "./shape";

/** Without the ball a side closes up behind it. Each player holds a zone and picks up whoever enters it. */
export function takeDefensiveShape(match: Match, team: Team): void {
  const { direction, plan } = team;
  const ballUp = match.focusX * direction;
  const transition = inTransition(match) ? plan.onLosing : 0;
  const back = backLine(ballUp, plan.line);
  const depth =
    MARKING.blockDepth +
    boldness(match, team) * MARKING.depthPerBoldness +
    (plan.pressing + transition) * MARKING.depthPerPressing;
  const front = back + (depth + Math.max(0, ballUp) * MARKING.stretch) * (1 - plan.bus * MARKING.busSqueeze);
  const danger = clamp(-ballUp / GOAL_LINE, 0, 1);
  const width = TOUCHLINE * (MARKING.width - danger * MARKING.narrowing - plan.bus * MARKING.busNarrowing);

  for (const player of team.outfield) {
    if (player === team.chaser || player === team.cover) continue;
    // Near their own goal the midfield drops onto the defence; the forwards stay up.
    const share = player.depth * (1 - danger * MARKING.sinking * (1 - player.depth * player.depth));
    const zoneUp = Math.max(2 - GOAL_LINE, back + (front - back) * share + player.shift);
    let up = zoneUp;
    let y = player.lane * width + match.focusY * (MARKING.slide - danger * MARKING.slideLost);
    const man = manIn(match, team.rivals, up * direction, y);
    if (man) {
      man.marker = player;
      man.markedAt = match.tick;
      const manUp = (man.x + man.vx * MARKING.anticipation) * direction;
      const manY = man.y + man.vy * MARKING.anticipation;
      const toGoal = length(manUp + GOAL_LINE, manY) + 0.1;
      const grip = clamp(MARKING.grip - toGoal * MARKING.gripLost + plan.pressing * MARKING.gripPerPressing, 0.2, 1);
      const goalSide = manUp - ((manUp + GOAL_LINE) / toGoal) * MARKING.distance;
      y += (manY - (manY / toGoal) * MARKING.distance - y) * grip;
      // A defender keeps the line: he follows a man who runs at it, unless the trap is on, and not one who drops off.
      if (player.depth > MARKING.backLineDepth) up += (goalSide - up) * grip;
      else
        up += (goalSide - up) * (goalSide < up ? MARKING.tracking * grip * (1 - plan.trap) : MARKING.stepping * grip);
    }
    // Whoever his man is, a midfielder's first job is to get behind the ball.
    if (player.depth < MARKING.forwardDepth || plan.bus)
      up = Math.min(up, Math.max(zoneUp, ballUp - MARKING.behindBall));
    const beaten = player.x * direction > ballUp || player.depth <= MARKING.backLineDepth;
    const urgency = (beaten ? MARKING.recoveryUrgency : MARKING.urgency) + player.can.effort * SHAPE.urgencyPerPoint;
    driftTo(player, up * direction + player.strayX, y + player.strayY, Math.min(1, urgency));
  }
}

function backLine(ballUp: number, height: number): number {
  const offBall = MARKING.lineAtHalfway + ballUp * (ballUp < 0 ? MARKING.lineRetreat : MARKING.lineAdvance);
  // Near the box every line is the same height.
  const room = clamp((ballUp + MARKING.lineHeightFrom) / MARKING.lineHeightFrom, 0, 1);
  return clamp(Math.min(offBall + height * MARKING.lineStep * room, ballUp - 2), 4 - GOAL_LINE, -1);
}

/** The nearest opponent to a zone's centre whom nobody has yet picked up. A run that the coach called is on the blind side. */
function manIn(match: Match, rivals: Team, x: number, y: number): Player | null {
  let nearest: Player | null = null;
  let least = MARKING.zone * MARKING.zone;
  for (const rival of rivals.outfield) {
    const gapSquared = (rival.x - x) * (rival.x - x) + (rival.y - y) * (rival.y - y);
    if (gapSquared >= least || rival.markedAt === match.tick || rival === match.holder) continue;
    if (isCalledRunner(match, rival)) continue;
    least = gapSquared;
    nearest = rival;
  }
  return nearest;
}
