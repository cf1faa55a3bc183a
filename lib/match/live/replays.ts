import { z } from "zod";
import type { MatchEvent } from "../rules/events";
import type { Frame } from "../rules/frames";
import { TICKS_PER_SECOND } from "../rules/pitch";
import { REPLAY } from "../rules/viewing";
import { frameSchema } from "./schemas";

export const replaySchema = z.object({ version: z.literal(1), tick: z.int(), frames: z.array(frameSchema) });
export type Replay = z.infer<typeof replaySchema>;

const tickOf = ([tick = 0]: Frame): number => tick;

function between(frames: readonly Frame[], from: number, until: number): Frame[] {
  const inRange = frames.filter((frame) => tickOf(frame) >= from && tickOf(frame) <= until);
  return [...new Map(inRange.map((frame) => [tickOf(frame), frame])).values()];
}

/** The frames round each goal. */
export function cutReplays(frames: readonly Frame[], events: readonly MatchEvent[]): Replay[] {
  return events
    .filter(({ type }) => type === "goal")
    .map(({ tick }) => ({
      version: 1,
      tick,
      frames: between(frames, tick - REPLAY.lead * TICKS_PER_SECOND, tick + REPLAY.tail * TICKS_PER_SECOND),
    }));
}

/** What to keep with a checkpoint, in case the next passage opens with a goal whose move began in this one. */
export function recentFrames(frames: readonly Frame[], tick: number): Frame[] {
  return between(frames, tick - REPLAY.lead * TICKS_PER_SECOND, tick);
}
