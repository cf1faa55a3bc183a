import { writeFrame, type Frame } from "../rules/frames";
import { secondOf } from "./clock";
import { GOAL_LINE, TOUCHLINE } from "./geometry";
import type { Match } from "./model";

export function frameOf(match: Match): Frame {
  const { tick, half, phase, ball } = match;
  // The sides change ends only in the picture.
  const turn = match.shootOut.started ? match.attacking.direction : half % 2 === 1 ? 1 : -1;
  return writeFrame({
    tick,
    half,
    second: secondOf(match),
    phase,
    ball: { x: GOAL_LINE + ball.x * turn, y: TOUCHLINE + ball.y * turn, z: ball.z },
    players: match.players.map((player) => ({
      side: player.team.side,
      index: player.index,
      keeper: player === player.team.keeper,
      hasBall: player === match.holder,
      pose: player.poseUntil > tick ? player.pose : "none",
      x: GOAL_LINE + player.x * turn,
      y: TOUCHLINE + player.y * turn,
    })),
  });
}
