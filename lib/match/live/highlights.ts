import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { defineTask } from "@/lib/platform/task";
import { advance, seatCoaches, startMatch, type MatchState } from "../engine";
import type { MatchEvent } from "../rules/events";
import type { Frame } from "../rules/frames";
import { SIDES, TICKS_PER_SECOND } from "../rules/pitch";
import type { Sheets } from "../rules/sheet";
import { isKeyMoment, REPLAY } from "../rules/viewing";
import { bySide, interventionSchema } from "./schemas";
import { intervene } from "./tasks";

/** What the coaches did at a tick. With the seed and the sheets, these are the whole match. */
export const dugoutNoteSchema = z.union([
  z.object({ tick: z.int(), coached: bySide(z.boolean()) }),
  z.object({ tick: z.int(), side: z.enum(SIDES), intervention: interventionSchema }),
]);
export type DugoutNote = z.infer<typeof dugoutNoteSchema>;

export interface Played {
  seed: string;
  sheets: Sheets;
  notes: readonly DugoutNote[];
  /** As they were stored. */
  events: readonly MatchEvent[];
}

interface Window {
  from: number;
  until: number;
}

/** The ticks round each key moment. Those that overlap are one. */
function windowsOf(events: readonly MatchEvent[]): Window[] {
  const windows: Window[] = [];
  for (const { tick } of events.filter(isKeyMoment)) {
    const [from, until] = [tick - REPLAY.lead * TICKS_PER_SECOND, tick + REPLAY.tail * TICKS_PER_SECOND];
    const last = windows.at(-1);
    if (last && from <= last.until) last.until = Math.max(last.until, until);
    else windows.push({ from, until });
  }
  return windows;
}

function follow(state: MatchState, note: DugoutNote): MatchState {
  if ("coached" in note) return seatCoaches(state, note.coached);
  const outcome = intervene(state, note.side, note.intervention);
  return outcome.ok ? outcome.state : state;
}

const plotOf = (events: readonly MatchEvent[]): string[] =>
  events.filter(isKeyMoment).map(({ type, tick }) => `${type} ${tick}`);

/**
 * Plays a finished match again and films its key moments, which are far too large to keep for every match.
 * Null if they don't come out the same, as after a change to the engine.
 */
export const highlightsTask = defineTask(
  "match.highlights",
  ({ seed, sheets, notes, events }: Played): Frame[][] | null => {
    const waiting = [...notes];
    const seen: MatchEvent[] = [];
    let [state, isOver] = [startMatch(seed, sheets), false];

    function playUntil(until: number, isFilmed: boolean): Frame[] {
      const frames: Frame[] = [];
      while (!isOver && state.tick < until) {
        while (waiting[0] && waiting[0].tick <= state.tick) state = waiting.splice(0, 1).reduce(follow, state);
        const played = advance(state, { until: Math.min(until, waiting[0]?.tick ?? until), frames: isFilmed });
        [state, isOver] = [played.state, played.stop === "fullTime"];
        seen.push(...played.events);
        frames.push(...played.frames);
      }
      return frames;
    }

    const moments = windowsOf(events).map(({ from, until }) => [...playUntil(from, false), ...playUntil(until, true)]);
    return isDeepStrictEqual(plotOf(seen), plotOf(events)) ? moments : null;
  },
);
