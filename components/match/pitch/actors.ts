import type { Stance } from "@/components/art/canvas";
import type { Facing } from "@/components/art/draw/footballer";
import type { FramePlayer } from "@/lib/match/rules/frames";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import type { Glimpse } from "../playback/reel";

interface Point {
  x: number;
  y: number;
}

export interface Actor extends FramePlayer {
  stance: Stance;
}

/** Metres a second. Anything faster than `placed` was put there, at a restart or a change of ends, and doesn't glide. */
const PACE = { walking: 0.5, running: 2.6, placed: 48 };
const FRAMES_A_SECOND = { walk: 6, run: 10, celebrate: 4 };

function paceOf(from: Point, to: Point, glimpse: Glimpse): number {
  const ticks = Math.max(1, glimpse.to.tick - glimpse.from.tick);
  return (Math.hypot(to.x - from.x, to.y - from.y) * TICKS_PER_SECOND) / ticks;
}

function between(from: Point, to: Point, glimpse: Glimpse): Point {
  const moved = paceOf(from, to, glimpse) > PACE.placed ? 0 : glimpse.share;
  return { x: from.x + (to.x - from.x) * moved, y: from.y + (to.y - from.y) * moved };
}

function facing(from: Point, to: Point): Facing {
  if (Math.abs(to.y - from.y) > 1.5 * Math.abs(to.x - from.x)) return to.y < from.y ? "back" : "front";
  return to.x < from.x ? "left" : "right";
}

function stanceOf(player: FramePlayer, next: Point, glimpse: Glimpse, seconds: number): Stance {
  const { to, share } = glimpse;
  const ballSide = to.ball.x < player.x ? "left" : "right";
  // Each man starts his stride at a different moment, or they would all march in step.
  const stride = (pose: keyof typeof FRAMES_A_SECOND): number => seconds * FRAMES_A_SECOND[pose] + player.index * 0.7;
  switch (player.pose) {
    case "kick":
    case "tackle":
      return { pose: "kick", facing: ballSide, frame: 1 + share * 1.9 };
    case "dive":
    case "down":
      return { pose: "dive", facing: ballSide, frame: 0 };
    case "header":
    case "throw":
      return { pose: "celebrate", facing: facing(player, to.ball), frame: player.pose === "header" ? 0 : 1 };
    case "celebrate":
      return { pose: "celebrate", facing: "front", frame: stride("celebrate") };
    case "none": {
      const pace = paceOf(player, next, glimpse);
      if (pace < PACE.walking) return { pose: "stand", facing: facing(player, to.ball), frame: 0 };
      const pose = pace < PACE.running ? "walk" : "run";
      return { pose, facing: facing(player, next), frame: stride(pose) };
    }
  }
}

/** Everyone on the pitch between two ticks, furthest from the viewer first. */
export function actorsAt(glimpse: Glimpse, seconds: number): Actor[] {
  const { from, to } = glimpse;
  return from.players
    .map((player) => {
      const next = to.players.find(({ side, index }) => side === player.side && index === player.index) ?? player;
      return { ...player, ...between(player, next, glimpse), stance: stanceOf(player, next, glimpse, seconds) };
    })
    .sort((one, other) => one.y - other.y);
}

export function ballAt(glimpse: Glimpse): Point & { z: number } {
  const { from, to, share } = glimpse;
  return { ...between(from.ball, to.ball, glimpse), z: from.ball.z + (to.ball.z - from.ball.z) * share };
}
