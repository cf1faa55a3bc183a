import { HALVES, type Half, type Side } from "./pitch";

export const POSES = ["none", "kick", "header", "tackle", "dive", "throw", "down", "celebrate"] as const;
export type Pose = (typeof POSES)[number];

/** `live`, or what play is waiting for. */
export const PHASES = ["live", "kickOff", "throwIn", "goalKick", "corner", "freeKick", "penalty", "break"] as const;
export type Phase = (typeof PHASES)[number];

/**
 * One tick's picture, complete in itself, as whole numbers (about 270 bytes of JSON):
 * `[tick, half, second, phase, ball x, y, z, holder]`, then `[tag, x, y]` for each player on the pitch.
 * Distances are decimetres. `writeFrame` and `readFrame` are the only code that knows this.
 */
export type Frame = number[];

export interface FramePlayer {
  side: Side;
  /** His place in his team sheet's `players`. */
  index: number;
  keeper: boolean;
  hasBall: boolean;
  pose: Pose;
  x: number;
  y: number;
}

/**
 * Metres from the top left corner; the ball and the players can be a little outside the lines.
 * The home side attacks to the right in the first half, and the sides change ends at each break.
 * Every kick of a shoot-out is taken at the right-hand goal.
 */
export interface Picture {
  tick: number;
  half: Half;
  /** The match clock. The second half starts at 2,700. */
  second: number;
  phase: Phase;
  ball: { x: number; y: number; z: number };
  players: FramePlayer[];
}

const HEADER_LENGTH = 8;

// Adding zero turns -0, which JSON cannot hold, into 0.
const decimetres = (metres: number): number => Math.round(metres * 10) + 0;

export function writeFrame({ tick, half, second, phase, ball, players }: Picture): Frame {
  const holder = players.findIndex((player) => player.hasBall);
  const frame = [tick, half, second, PHASES.indexOf(phase), ...[ball.x, ball.y, ball.z].map(decimetres), holder];
  for (const { index, side, keeper, pose, x, y } of players) {
    const tag = (index << 5) | (POSES.indexOf(pose) << 2) | (keeper ? 2 : 0) | (side === "away" ? 1 : 0);
    frame.push(tag, decimetres(x), decimetres(y));
  }
  return frame;
}

export function readFrame(frame: Frame): Picture {
  const [tick = 0, half = 1, second = 0, phase = 0, x = 0, y = 0, z = 0, holder = -1] = frame;
  const players: FramePlayer[] = [];
  for (let at = HEADER_LENGTH; at < frame.length; at += 3) {
    const tag = frame[at] ?? 0;
    players.push({
      side: tag & 1 ? "away" : "home",
      index: tag >> 5,
      keeper: (tag & 2) !== 0,
      hasBall: players.length === holder,
      pose: POSES[(tag >> 2) & 7] ?? "none",
      x: (frame[at + 1] ?? 0) / 10,
      y: (frame[at + 2] ?? 0) / 10,
    });
  }
  const ball = { x: x / 10, y: y / 10, z: z / 10 };
  return { tick, half: HALVES[half - 1] ?? 1, second, phase: PHASES[phase] ?? "live", ball, players };
}
