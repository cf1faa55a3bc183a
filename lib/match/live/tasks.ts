import { defineTask } from "@/lib/platform/task";
import { applyOrder, matchStateSchema, pictureOf, playMatch, situationOf, summaryOf, type MatchState } from "../engine";
import type { Stop } from "../rules/events";
import type { Order, OrderProblem } from "../rules/orders";
import type { Side } from "../rules/pitch";
import type { Sheets } from "../rules/sheet";
import type { MatchView } from "../rules/viewing";
import { playStretch, playToEnd, playToKeyMoment } from "./passages";
import type { Passage, Standing } from "./schemas";

/** A passage, and the checkpoint at its end. */
export type Progress = Omit<Passage, "step"> & { checkpoint: string };

interface Place {
  checkpoint: string;
  side: Side;
}

export function standingOf(state: MatchState, side: Side, stop: Stop | null): Standing {
  return {
    frame: pictureOf(state),
    stop,
    summary: summaryOf(state),
    situation: situationOf(state, side),
    waitingOrder: state[side].order,
  };
}

const restore = (checkpoint: string): MatchState => matchStateSchema.parse(JSON.parse(checkpoint));

const PLAY = { keyMoments: playToKeyMoment, whole: playStretch, result: playToEnd };

export const advanceTask = defineTask(
  "match.advance",
  ({ checkpoint, side, view, seconds }: Place & { view: MatchView; seconds: number }): Progress => {
    const { state, events, frames, stop } = PLAY[view](restore(checkpoint), seconds);
    return { checkpoint: JSON.stringify(state), events, frames, standing: standingOf(state, side, stop) };
  },
);

export const orderTask = defineTask(
  "match.order",
  ({ checkpoint, side, order, stop }: Place & { order: Order; stop: Stop | null }): Progress | OrderProblem => {
    const outcome = applyOrder(restore(checkpoint), side, order);
    if (!outcome.ok) return outcome.problem;
    const { state, events } = outcome;
    return { checkpoint: JSON.stringify(state), events, frames: [], standing: standingOf(state, side, stop) };
  },
);

export const playTask = defineTask("match.play", ({ seed, sheets }: { seed: string; sheets: Sheets }) =>
  playMatch(seed, sheets),
);

export const matchTasks = [advanceTask, orderTask, playTask] as const;
