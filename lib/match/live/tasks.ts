import { z } from "zod";
import { defineTask } from "@/lib/platform/task";
import {
  applyCall,
  applyOrder,
  handOver,
  matchStateSchema,
  pictureOf,
  playMatch,
  situationOf,
  summaryOf,
  type MatchState,
} from "../engine";
import type { Stop } from "../rules/events";
import type { Frame } from "../rules/frames";
import type { OrderProblem } from "../rules/orders";
import type { Side } from "../rules/pitch";
import type { Sheets } from "../rules/sheet";
import type { CallProblem } from "../rules/touchline";
import { FULL_DETAIL_SECONDS, type MatchView } from "../rules/viewing";
import { playStretch, playToEnd, playToKeyMoment } from "./passages";
import { cutReplays, recentFrames, type Replay } from "./replays";
import { frameSchema, type Intervention, type Passage, type Standing } from "./schemas";

/** A passage, and the checkpoint at its end. */
export type Progress = Omit<Passage, "step"> & { checkpoint: string; replays: Replay[] };

interface Place {
  checkpoint: string;
  side: Side;
  /** What play was waiting for at the checkpoint. */
  stop: Stop | null;
}

export interface Refusal {
  code: OrderProblem["code"] | CallProblem;
  playerId?: string;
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

const checkpointSchema = z.object({ state: matchStateSchema, recent: z.array(frameSchema) });
export const restore = (checkpoint: string): z.infer<typeof checkpointSchema> =>
  checkpointSchema.parse(JSON.parse(checkpoint));

export const checkpointOf = (state: MatchState, recent: Frame[] = []): string => JSON.stringify({ state, recent });

type Request = Place & { view: MatchView; seconds: number };

function play(state: MatchState, { view, side, stop, seconds }: Request): ReturnType<typeof playStretch> {
  if (view === "result") return playToEnd(handOver(state, side));
  return view === "whole" ? playStretch(state, seconds) : playToKeyMoment(state, stop);
}

function framesToSend(frames: Frame[], view: MatchView, seconds: number): Frame[] {
  if (view === "result") return [];
  return view === "whole" && seconds > FULL_DETAIL_SECONDS ? frames.filter((_, at) => at % 2 === 0) : frames;
}

export const advanceTask = defineTask("match.advance", (request: Request): Progress => {
  const { checkpoint, side, view, seconds } = request;
  const before = restore(checkpoint);
  const { state, events, frames, stop } = play(before.state, request);
  const filmed = [...before.recent, ...frames];
  return {
    checkpoint: checkpointOf(state, recentFrames(filmed, state.tick)),
    replays: cutReplays(filmed, events),
    events,
    frames: framesToSend(frames, view, seconds),
    standing: standingOf(state, side, stop),
  };
});

export function intervene(
  state: MatchState,
  side: Side,
  intervention: Intervention,
): ReturnType<typeof applyOrder | typeof applyCall> {
  return "order" in intervention
    ? applyOrder(state, side, intervention.order)
    : applyCall(state, side, intervention.call);
}

export const interveneTask = defineTask(
  "match.intervene",
  ({ checkpoint, side, stop, intervention }: Place & { intervention: Intervention }): Progress | Refusal => {
    const before = restore(checkpoint);
    const outcome = intervene(before.state, side, intervention);
    if (!outcome.ok) return outcome.problem;
    const { state, events } = outcome;
    return {
      checkpoint: checkpointOf(state, before.recent),
      replays: [],
      events,
      frames: [],
      standing: standingOf(state, side, stop),
    };
  },
);

export const playTask = defineTask("match.play", ({ seed, sheets }: { seed: string; sheets: Sheets }) =>
  playMatch(seed, sheets),
);

export const matchTasks = [advanceTask, interveneTask, playTask] as const;
