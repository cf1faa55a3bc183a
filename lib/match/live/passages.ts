import { advance, pictureOf, type MatchState } from "../engine";
import type { Stop } from "../rules/events";
import { TICKS_PER_SECOND } from "../rules/pitch";
import { isKeyMoment, KEY_MOMENT, REPLAY } from "../rules/viewing";

type Played = ReturnType<typeof advance>;

const ticks = (seconds: number): number => seconds * TICKS_PER_SECOND;
/** How far ahead to look at a time. What is played past the next key moment is thrown away. */
const LOOK_AHEAD = ticks(120);

function joined(first: Played, second: Played): Played {
  return { ...second, events: [...first.events, ...second.events], frames: [...first.frames, ...second.frames] };
}

function filmed(state: MatchState, until: number): Played {
  const played = advance(state, { until, frames: true });
  // A goal is never cut short: its celebration runs on to the stop.
  const isCelebrating = !played.stop && played.events.some((event) => event.type === "goal");
  const whole = isCelebrating ? joined(played, advance(played.state, { frames: true })) : played;
  return { ...whole, frames: [pictureOf(state), ...whole.frames] };
}

function filmedFrom(state: MatchState, from: number, until: number): Played {
  if (from <= state.tick) return filmed(state, until);
  const skipped = advance(state, { until: from });
  return joined(skipped, filmed(skipped.state, until));
}

/** The ticks worth showing next: round the next key moment, or up to the next stop if that comes first. */
function nextWindow(state: MatchState): { from: number; until: number } {
  for (let ahead = state; ;) {
    const { state: reached, events, stop } = advance(ahead, { until: ahead.tick + LOOK_AHEAD });
    const moment = events.find(isKeyMoment);
    if (moment) return { from: moment.tick - ticks(KEY_MOMENT.lead), until: moment.tick + ticks(KEY_MOMENT.tail) };
    if (stop)
      return {
        from: reached.tick - ticks(stop === "prompt" ? KEY_MOMENT.beforePrompt : KEY_MOMENT.beforeWhistle),
        until: reached.tick,
      };
    ahead = reached;
  }
}

export function playStretch(state: MatchState, seconds: number): Played {
  return filmed(state, state.tick + ticks(seconds));
}

export function playToKeyMoment(state: MatchState, after: Stop | null): Played {
  // A kick-off is always shown, and so is what came of a counter-attack that the coach was asked about.
  if (state.tick === 0 || after === "halfTime" || after === "prompt") return playStretch(state, KEY_MOMENT.opening);
  const { from, until } = nextWindow(state);
  return filmedFrom(state, from, until);
}

/** Plays on to the next stop, and films only the goal that it may be for. */
function playToStop(state: MatchState): Played {
  const played = advance(state);
  const goal = played.events.find(({ type }) => type === "goal");
  return goal ? filmedFrom(state, goal.tick - ticks(REPLAY.lead), played.state.tick) : played;
}

export function playToEnd(state: MatchState): Played {
  let played = playToStop(state);
  while (played.stop !== "fullTime") played = joined(played, playToStop(played.state));
  return played;
}
