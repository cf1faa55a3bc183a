import type { Call } from "../rules/call";
import type { MatchEvent, Stop } from "../rules/events";
import type { Frame } from "../rules/frames";
import { orderProblem, type Order, type OrderProblem, type Situation } from "../rules/orders";
import type { BySide, Side } from "../rules/pitch";
import type { Sheets } from "../rules/sheet";
import type { Summary } from "../rules/statistics";
import type { CallProblem } from "../rules/touchline";
import { carryOutOrder, sameLineup, situation } from "./changes";
import { startHalf } from "./clock";
import type { Match } from "./model";
import { frameOf } from "./picture";
import { setUp } from "./setup";
import { load, save, type MatchState } from "./state";
import { summarise } from "./summary";
import { playTick } from "./tick";
import { makeCall } from "./touchline";

export { matchStateSchema, type MatchState } from "./state";

export function startMatch(seed: string, sheets: Sheets): MatchState {
  return save(setUp(seed, sheets));
}

export interface AdvanceOptions {
  /** The last tick to play, if no stop comes first. */
  until?: number;
  /** Whether to return a frame for each tick played. */
  frames?: boolean;
  /** Also stop when the ball is dead, for a coach who wants a word. */
  stopAtStoppage?: boolean;
}

export interface Passage {
  state: MatchState;
  events: MatchEvent[];
  frames: Frame[];
  stop: Stop | null;
}

/** Plays on to the next stop. However a match is cut into passages, it is the same match. */
export function advance(state: MatchState, options: AdvanceOptions = {}): Passage {
  const { until = Infinity, stopAtStoppage = false } = options;
  const match = load(state);
  const frames: Frame[] = [];
  let stop: Stop | null = match.finished ? "fullTime" : null;
  while (!stop && match.tick < until) {
    stop = playTick(match);
    if (options.frames) frames.push(frameOf(match));
    if (stopAtStoppage && !match.stop && match.phase !== "live") stop ??= "stoppage";
  }
  return { state: save(match), events: match.events, frames, stop };
}

type Outcome<Problem> = { ok: true; state: MatchState; events: MatchEvent[] } | { ok: false; problem: Problem };

/** There is nothing for a coach to say in a shoot-out. */
function isOver(match: Match): boolean {
  return match.finished || match.shootOut.started;
}

/**
 * Gives a side a new line-up: at once if the ball is dead, or else when it next is. An order replaces one that is
 * still waiting, and is dropped if a card or an injury makes it illegal meanwhile.
 */
export function applyOrder(state: MatchState, side: Side, order: Order): Outcome<OrderProblem> {
  const match = load(state);
  const team = match[side];
  if (isOver(match)) return { ok: false, problem: { code: "matchOver" } };
  if (sameLineup(order, team.order ?? team.lineup)) return { ok: true, state, events: [] };
  const problem = orderProblem(situation(match, team), order);
  if (problem) return { ok: false, problem };
  team.order = order;
  if (match.phase !== "live" && !match.stop) carryOutOrder(match, team);
  if (match.tick === 0) startHalf(match, match.home);
  return { ok: true, state: save(match), events: match.events };
}

/** Something that a coach does on the touchline. It takes effect from the next tick. */
export function applyCall(state: MatchState, side: Side, call: Call): Outcome<{ code: CallProblem | "matchOver" }> {
  const match = load(state);
  const code = isOver(match) ? "matchOver" : makeCall(match, match[side], call);
  return code ? { ok: false, problem: { code } } : { ok: true, state: save(match), events: match.events };
}

/** The coach leaves the side to its Ghost Board, and is asked nothing more. */
export function handOver(state: MatchState, side: Side): MatchState {
  const match = load(state);
  match[side].dugout.absent = true;
  return save(match);
}

/** Says which sides have a coach on the touchline from now on. The others are left to their Ghost Boards. */
export function seatCoaches(state: MatchState, coached: BySide<boolean>): MatchState {
  const match = load(state);
  for (const team of match.teams) team.dugout.absent = !coached[team.side];
  return save(match);
}

/** What a coach may know of his side, for checking an order before it is sent. */
export function situationOf(state: MatchState, side: Side): Situation {
  const match = load(state);
  return situation(match, match[side]);
}

export function summaryOf(state: MatchState): Summary {
  return summarise(load(state));
}

export function pictureOf(state: MatchState): Frame {
  return frameOf(load(state));
}

export interface MatchResult extends Summary {
  events: MatchEvent[];
}

/** A whole match that nobody coaches live. */
export function playMatch(seed: string, sheets: Sheets): MatchResult {
  const match = setUp(seed, sheets);
  for (const team of match.teams) team.dugout.absent = true;
  while (!match.finished) playTick(match);
  return { ...summarise(match), events: match.events };
}
