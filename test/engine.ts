import { advance, applyOrder, situationOf, startMatch, summaryOf, type MatchState } from "@/lib/match/engine";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { Frame } from "@/lib/match/rules/frames";
import type { Side } from "@/lib/match/rules/pitch";
import type { Sheets } from "@/lib/match/rules/sheet";
import { seededRandom } from "@/lib/platform/rules/random";
import type { Instructions } from "@/lib/squad/rules/instructions";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { generateSide } from "@/tools/sim/fixtures";

/** Two generated sides on neutral ground. A person coaches the home one, with the instructions given. */
export function sheetsFor(seed: string | number, instructions: Partial<Instructions> = {}, homeLevel = 66): Sheets {
  const home = generateSide(seededRandom(seed, "home"), homeLevel, "home").sheet;
  const away = generateSide(seededRandom(seed, "away"), 66, "away").sheet;
  const lineup = { ...home.lineup, instructions: { ...home.lineup.instructions, ...instructions } };
  return { home: { ...home, lineup, coach: "person" }, away, ground: "neutral" };
}

/** Plays on through every stop, to a tick or to the end. */
export function playOn(from: MatchState, { until = Infinity, frames: wanted = false } = {}) {
  let state = from;
  let events: MatchEvent[] = [];
  let frames: Frame[] = [];
  for (let over = false; !over;) {
    const passage = advance(state, { until, frames: wanted });
    state = passage.state;
    events = events.concat(passage.events);
    frames = frames.concat(passage.frames);
    over = passage.stop === "fullTime" || state.tick >= until;
  }
  return { state, events, frames, ...summaryOf(state) };
}

/** Plays on to a dead ball, leaving any prompt on the way unanswered. */
export function toStoppage(state: MatchState): MatchState {
  const passage = advance(state, { stopAtStoppage: true });
  return passage.stop === "prompt" ? toStoppage(passage.state) : passage.state;
}

export function firstStoppage(seed: string, after = 400): MatchState {
  return toStoppage(playOn(startMatch(seed, sheetsFor(seed)), { until: after }).state);
}

/** Gives an order that is expected to be legal. */
export function ordered(state: MatchState, side: Side, change: (lineup: Lineup) => Lineup) {
  const result = applyOrder(state, side, change(situationOf(state, side).lineup));
  if (!result.ok) throw new Error(`The order was refused: ${result.problem.code}`);
  return result;
}

/** Something that the test takes to be there. */
export function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("Expected a value, and there was none");
  return value;
}
