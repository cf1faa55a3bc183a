import fc from "fast-check";
import { expect, test } from "vitest";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { firstStoppage, ordered, playOn, present, sheetsFor } from "@/test/engine";
import { advance, matchStateSchema, pictureOf, playMatch, startMatch, type MatchState } from ".";

/** Through JSON with every object's keys reversed, since a database keeps them in an order of its own. */
function stored(state: MatchState): MatchState {
  const reversed = (_: string, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  return JSON.parse(JSON.stringify(state), reversed);
}

const ticks = fc.array(fc.integer({ min: 1, max: 22_000 }), { minLength: 5, maxLength: 25, size: "max" });

test("stopping, saving and resuming at any ticks gives the same match", () => {
  const property = fc.property(fc.nat(), ticks, (seed, cuts) => {
    const sheets = sheetsFor(seed);
    let state = startMatch(`${seed}`, sheets);
    const events = [];
    for (const until of cuts.toSorted((one, other) => one - other)) {
      const passage = playOn(state, { until });
      events.push(...passage.events);
      state = stored(passage.state);
      expect(matchStateSchema.parse(state)).toStrictEqual(passage.state);
    }
    const { score, statistics, forfeitedBy, shootOut, events: rest } = playOn(state);
    expect({ score, statistics, forfeitedBy, shootOut, events: [...events, ...rest] }).toEqual(
      playMatch(`${seed}`, sheets),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test("saving after every single tick changes nothing", () => {
  const start = startMatch("ticks", sheetsFor("ticks"));
  let state = start;
  while (state.tick < 600) state = stored(advance(state, { until: state.tick + 1 }).state);
  expect(state).toEqual(playOn(start, { until: 600 }).state);
});

test("the same order at the same tick gives the same match, however the rest is cut", () => {
  const property = fc.property(fc.integer({ min: 0, max: 20_000 }), fc.integer({ min: 1, max: 200 }), (tick, later) => {
    const before = playOn(startMatch("order", sheetsFor("order")), { until: tick }).state;
    const { state } = ordered(before, "home", (lineup) =>
      swapPlayers(lineup, present(lineup.eleven[7]), present(lineup.bench[1])),
    );
    const cut = playOn(stored(state), { until: tick + later }).state;
    expect(playOn(stored(cut)).state).toEqual(playOn(state).state);
  });
  fc.assert(property, { seed: 2, numRuns: 5 });
});

test("watching a match, or pausing at its stoppages, does not change it", () => {
  const start = startMatch("watch", sheetsFor("watch"));
  const watched = playOn(start, { until: 3_000, frames: true });
  let paused = start;
  while (paused.tick < 3_000) {
    paused = advance(paused, { until: 3_000, stopAtStoppage: true }).state;
    paused = advance(paused, { until: Math.min(3_000, paused.tick + 200) }).state;
  }
  expect(watched.state).toEqual(playOn(start, { until: 3_000 }).state);
  expect(paused).toEqual(watched.state);
  expect(watched.frames).toHaveLength(3_000);
  expect(watched.frames.at(-1)).toEqual(pictureOf(watched.state));
});

test("an empty order changes nothing, even with the bench in another order", () => {
  const state = firstStoppage("empty");
  const result = ordered(state, "home", (lineup) => ({ ...lineup, bench: lineup.bench.toReversed() }));
  expect(result).toEqual({ ok: true, state, events: [] });
});

test("playing on leaves the state it started from untouched", () => {
  const state = firstStoppage("untouched");
  const copy = structuredClone(state);
  playOn(state);
  expect(state).toEqual(copy);
});

test("a match saved before the engine had some of its fields plays on to the end", () => {
  const newer = ["runner", "backPace", "support", "outOfPosition", "ticksOutOfPosition"];
  const json = JSON.stringify(firstStoppage("older", 9_000), (name, value) =>
    newer.includes(name) ? undefined : value,
  );
  const { events, statistics } = playOn(matchStateSchema.parse(JSON.parse(json)));
  expect(events.at(-1)).toMatchObject({ type: "fullTime", minute: 90 });
  expect(statistics.home.passes).toBeGreaterThan(250);
  expect(statistics.home.players.flatMap(Object.values)).not.toContain(NaN);
});

test("another seed gives another match", () => {
  const sheets = sheetsFor("seeds");
  expect(playMatch("one", sheets).events).not.toEqual(playMatch("two", sheets).events);
});

test("a finished match stays finished", () => {
  const { state } = playOn(startMatch("over", sheetsFor("over")));
  expect(advance(state, { frames: true })).toEqual({ state, events: [], frames: [], stop: "fullTime" });
});
