import { defineTask } from "@/lib/platform/task";
import { seatCoaches, startMatch, type MatchState } from "../engine";
import type { MatchEvent, Stop } from "../rules/events";
import type { Frame } from "../rules/frames";
import type { BySide, Side } from "../rules/pitch";
import type { Sheets } from "../rules/sheet";
import { highlightsTask, type DugoutNote } from "./highlights";
import { playToEnd, playToKeyMoment } from "./passages";
import { cutReplays, recentFrames, type Replay } from "./replays";
import type { Intervention, Standing } from "./schemas";
import { checkpointOf, intervene, restore, standingOf, type Refusal } from "./tasks";

/** One step of a match in which both sides may have a coach, and the checkpoint at its end. */
export interface Contest {
  checkpoint: string;
  events: MatchEvent[];
  frames: Frame[];
  replays: Replay[];
  notes: DugoutNote[];
  /** Each is for that side's eyes only. */
  standings: BySide<Standing>;
}

interface Kickoff {
  seed: string;
  sheets: Sheets;
}

interface Place {
  checkpoint: string;
  stop: Stop | null;
}

const NOBODY = { home: false, away: false };

function stillAt(state: MatchState, stop: Stop | null, recent: Frame[]): Contest {
  const standings = { home: standingOf(state, "home", stop), away: standingOf(state, "away", stop) };
  return { checkpoint: checkpointOf(state, recent), events: [], frames: [], replays: [], notes: [], standings };
}

/** Both sides lined up. Nothing is played. */
export function openContest({ seed, sheets }: Kickoff): Contest {
  return stillAt(startMatch(seed, sheets), null, []);
}

/** Plays the next key moment with these sides coached, or without `coached` leaves the rest to the Ghost Boards. */
export const contestTask = defineTask(
  "match.contest",
  ({ from, coached }: { from: Kickoff | Place; coached?: BySide<boolean> }): Contest => {
    const before =
      "seed" in from ? { state: startMatch(from.seed, from.sheets), recent: [] } : restore(from.checkpoint);
    const seated = seatCoaches(before.state, coached ?? NOBODY);
    const after = "stop" in from ? from.stop : null;
    const { state, events, frames, stop } = coached ? playToKeyMoment(seated, after) : playToEnd(seated);
    const filmed = [...before.recent, ...frames];
    return {
      ...stillAt(state, stop, recentFrames(filmed, state.tick)),
      events,
      frames: coached ? frames : [],
      replays: cutReplays(filmed, events),
      notes: [{ tick: before.state.tick, coached: coached ?? NOBODY }],
    };
  },
);

export const contestOrderTask = defineTask(
  "match.contestOrder",
  ({ checkpoint, stop, side, intervention }: Place & { side: Side; intervention: Intervention }): Contest | Refusal => {
    const before = restore(checkpoint);
    const outcome = intervene(before.state, side, intervention);
    if (!outcome.ok) return outcome.problem;
    const notes = [{ tick: before.state.tick, side, intervention }];
    return { ...stillAt(outcome.state, stop, before.recent), events: outcome.events, notes };
  },
);

export const contestTasks = [contestTask, contestOrderTask, highlightsTask] as const;
