import { expect, test } from "vitest";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { firstStoppage, ordered, playOn, present, sheetsFor, toStoppage } from "@/test/engine";
import {
  advance,
  applyOrder,
  handOver,
  pictureOf,
  playMatch,
  situationOf,
  startMatch,
  summaryOf,
  type MatchState,
} from ".";
import { readFrame } from "../rules/frames";
import type { GhostRule } from "../rules/ghost-rule";
import { book, injure } from "./fouls";
import type { Match } from "./model";
import { load, save } from "./state";

const change = (slot: number, seat: number) => (lineup: Lineup) =>
  swapPlayers(lineup, present(lineup.eleven[slot]), present(lineup.bench[seat]));
const homePlayers = (state: MatchState) => readFrame(pictureOf(state)).players.filter(({ side }) => side === "home");
const isLive = (state: MatchState) => readFrame(pictureOf(state)).phase === "live";

function nextLive(from: MatchState): MatchState {
  let state = from;
  while (!isLive(state)) state = advance(state, { until: state.tick + 4 }).state;
  return state;
}

const nextStoppage = (state: MatchState) => toStoppage(nextLive(state));

function withNoStoppagesLeft(seed: string): MatchState {
  let state = firstStoppage(seed);
  for (const slot of [5, 6, 7]) state = nextStoppage(ordered(state, "home", change(slot, 1)).state);
  return state;
}

/** The referee's doing, at a dead ball, up to the stop that follows. */
function after(state: MatchState, incident: (match: Match) => void) {
  const match = load(state);
  incident(match);
  return advance(save(match));
}

const sendOff = (slot: number) => (match: Match) =>
  [1, 2].forEach(() => book(match, present(match.home.players[slot])));

test("several changes at one stoppage use one of the three", () => {
  const first = ordered(firstStoppage("several"), "home", change(5, 1));
  const second = ordered(first.state, "home", change(6, 2));
  expect([...first.events, ...second.events].map(({ type }) => type)).toEqual(["substitution", "substitution"]);
  expect(situationOf(second.state, "home")).toMatchObject({ stoppagesLeft: 2, changesAreFree: true });
});

test("after three stoppages a side may change its shape but not its men, until half-time", () => {
  const state = withNoStoppagesLeft("three");
  const { lineup } = situationOf(state, "home");
  expect(applyOrder(state, "home", change(8, 2)(lineup))).toEqual({ ok: false, problem: { code: "noStoppagesLeft" } });
  expect(
    ordered(state, "home", () => ({ ...lineup, formation: lineup.formation === "5-4-1" ? "4-4-2" : "5-4-1" })).events,
  ).toMatchObject([{ type: "tactics" }]);

  let passage = advance(state);
  while (passage.stop !== "halfTime") passage = advance(passage.state);
  expect(ordered(passage.state, "home", change(8, 2)).events).toMatchObject([{ type: "substitution" }]);
});

test("an order given while the ball is live waits until it is dead", () => {
  const { state, events } = ordered(nextLive(firstStoppage("waits")), "home", change(9, 1));
  expect(events).toEqual([]);
  expect(playOn(state, { until: toStoppage(state).tick + 20 }).events).toContainEqual(
    expect.objectContaining({ type: "substitution", side: "home" }),
  );
});

test("a waiting order that takes off a man since sent off is dropped, says so, and uses no stoppage", () => {
  const match = load(firstStoppage("dropped"));
  match.home.order = change(9, 1)(match.home.lineup);
  sendOff(9)(match);
  const { state, events } = advance(save(match));
  expect(events.filter(({ type }) => type === "substitution")).toEqual([]);
  expect(events.filter(({ type }) => type === "orderDropped")).toMatchObject([{ side: "home" }]);
  expect(situationOf(state, "home").stoppagesLeft).toBe(3);
  expect(homePlayers(state)).toHaveLength(10);
});

test("a Ghost Board substitution of a man already sent off is skipped, and uses no stoppage", () => {
  const sheets = sheetsFor("skipped");
  const { eleven, bench } = sheets.home.lineup;
  const rule: GhostRule = {
    conditions: [{ type: "minute", from: 1 }],
    action: { type: "substitution", offId: present(eleven[9]), onId: present(bench[1]) },
  };
  const start = startMatch("skipped", { ...sheets, home: { ...sheets.home, ghostBoard: [rule] } });
  const { state, events } = after(handOver(toStoppage(nextLive(start)), "home"), sendOff(9));
  expect(events.filter(({ type }) => type === "ghostRule")).toMatchObject([{ rule: 0, outcome: "skipped" }]);
  expect(situationOf(state, "home")).toMatchObject({ stoppagesLeft: 3, lineup: { bench } });
});

test("when the keeper is sent off, the spare one comes on for an outfield player", () => {
  const before = firstStoppage("keeper");
  const spare = situationOf(before, "home").lineup.bench[0];
  const { state, events, stop } = after(before, sendOff(0));
  expect(stop).toBe("redCard");
  expect(events).toMatchObject([
    { type: "substitution", onId: spare },
    { type: "newKeeper", playerId: spare },
  ]);
  expect(homePlayers(state)).toHaveLength(10);
});

test("when the keeper is sent off with no stoppages left, an outfield player goes in goal", () => {
  const before = withNoStoppagesLeft("no-keeper");
  const outfield = situationOf(before, "home").lineup.eleven.slice(1);
  const { state, events } = after(before, sendOff(0));
  const standIn = situationOf(state, "home").lineup.eleven[0];
  expect(outfield).toContain(standIn);
  expect(events).toMatchObject([{ type: "newKeeper", playerId: standIn }]);
  const later = playOn(state, { until: state.tick + 400 }).state;
  expect(homePlayers(later).filter(({ keeper }) => keeper)).toMatchObject([{ x: expect.toSatisfy((x) => x < 22) }]);
  expect(playOn(later).events.at(-1)).toMatchObject({ type: "fullTime", forfeitedBy: null });
});

test("an injured man is replaced, and his coach may choose another at no cost", () => {
  const { state, events, stop } = after(firstStoppage("hurt"), (match) =>
    injure(match, present(match.home.players[6])),
  );
  expect([stop, events]).toMatchObject(["injury", [{ type: "substitution" }]]);
  const revised = ordered(state, "home", change(6, 0)).state;
  expect(situationOf(revised, "home").stoppagesLeft).toBe(2);
  expect(homePlayers(revised)).toHaveLength(11);
});

test("a side left with six loses 3–0, whatever the score was", () => {
  let passage = after(firstStoppage("six"), (match) => {
    match.home.score = 5;
    sendOff(1)(match);
  });
  for (let left = 10; left > 6; left--) {
    expect(passage.stop).toBe("redCard");
    passage = after(passage.state, sendOff(1));
  }
  expect(passage.stop).toBe("fullTime");
  expect(summaryOf(passage.state)).toMatchObject({ score: { home: 0, away: 3 }, forfeitedBy: "home" });
  const { lineup } = situationOf(passage.state, "home");
  expect(applyOrder(passage.state, "home", lineup)).toEqual({ ok: false, problem: { code: "matchOver" } });
});

test("a change before the kick-off is free, and the new man counts as a starter", () => {
  const sheets = sheetsFor("early");
  const { state, events } = ordered(startMatch("early", sheets), "home", change(4, 1));
  expect([events, situationOf(state, "home").stoppagesLeft]).toEqual([[], 3]);
  const starters = summaryOf(state).statistics.home.players.map(({ playerId }) => playerId);
  expect(starters.toSorted()).toEqual(
    sheets.home.lineup.eleven.with(4, present(sheets.home.lineup.bench[1])).toSorted(),
  );
});

test("the computer coach freshens his side in the second half, and a person's side is left alone", () => {
  const matches = ["a", "b", "c", "d"].map((seed) => playMatch(seed, sheetsFor(seed)).events);
  const unhurt = matches.filter((events) => !events.some(({ type }) => type === "injury"));
  const changes = unhurt.flat().filter((event) => event.type === "substitution");
  expect(changes.length).toBeGreaterThan(unhurt.length);
  expect(changes.filter(({ side, half }) => side === "home" || half === 1)).toEqual([]);
});
