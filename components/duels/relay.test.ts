import { expect, test } from "vitest";
import { showingTime } from "@/lib/duels/rules/play/live";
import { playMatch } from "@/lib/match/engine";
import { contestOrderTask, contestTask, openContest } from "@/lib/match/live/contest";
import { SHEETS } from "@/test/match-sides";
import { Relay } from "./relay";

const kickOff = { seed: "relay", sheets: SHEETS };
const SILENT = { order: async () => {}, call: async () => {} };

/** The home side's feed for each passage of a duel that both only watch. */
function broadcast() {
  let contest = openContest(kickOff);
  const { frame: from } = contest.standings.home;
  const still = { elapsed: 0, resumesIn: 15_000 };
  const feeds = [
    { ...still, step: 1, number: 0, from, frames: [], events: [], eventsBefore: 0, standing: contest.standings.home },
  ];
  for (let last = feeds[0]; last.standing.stop !== "fullTime"; last = feeds.at(-1)) {
    const place = { checkpoint: contest.checkpoint, stop: last.standing.stop };
    contest = contestTask.run({ from: place, coached: { home: false, away: false } });
    const told = { events: [...last.events, ...contest.events], eventsBefore: last.events.length };
    const shown = { from: last.standing.frame, frames: contest.frames, standing: contest.standings.home };
    feeds.push({ ...still, ...told, ...shown, step: last.step + 1, number: last.number + 1 });
  }
  return feeds;
}

const feeds = broadcast();
const goal = feeds.find(({ standing }) => standing.stop === "goal");
const goalsOn = (relay: Relay) => relay.screen().events.filter(({ type }) => type === "goal");

test("a duel is the same match whether it is watched or left to the Ghost Boards", () => {
  const { events } = playMatch(kickOff.seed, kickOff.sheets);
  expect(feeds.at(-1).events).toEqual(events);
  expect(contestTask.run({ from: kickOff }).events).toEqual(events);
});

test("the crowd can be behind the visitors, and changes the match", () => {
  const [neutral, away] = (["neutral", "away"] as const).map(
    (ground) => playMatch("relay", { ...SHEETS, ground }).events,
  );
  expect(away).not.toEqual(neutral);
});

test("each passage takes as long to show as the server allows it, and tells every event once", () => {
  const relay = new Relay(feeds[0], SILENT);
  expect(relay.screen()).toMatchObject({ mode: "waiting", countdown: 15 });
  for (const feed of feeds.slice(1)) {
    relay.receive(feed);
    relay.update(showingTime(feed.from, feed.frames) / 1000 - 0.1);
    expect(relay.screen().isMidPassage).toBe(true);
    relay.update(0.2);
    expect(relay.screen()).toMatchObject({ isMidPassage: false, events: feed.events });
  }
});

test("someone who comes in the middle of a passage joins it there, and isn't told of its goal early", () => {
  const relay = new Relay({ ...goal, elapsed: 2000 }, SILENT);
  expect(relay.glimpse.from.tick).toBeGreaterThan(goal.frames[0][0]);
  expect(goalsOn(relay)).toEqual([]);
  relay.update(showingTime(goal.from, goal.frames) / 1000);
  expect(goalsOn(relay)).toHaveLength(1);
  expect(relay.screen().mode).toBe("waiting");
});

test("a call shows on the touchline at once, and an older answer that arrives late changes nothing", () => {
  const relay = new Relay(feeds[0], SILENT);
  const call = { type: "chalk", order: "highPress" } as const;
  const called = contestOrderTask.run({ ...openContest(kickOff), stop: null, side: "home", intervention: { call } });
  relay.receive({ ...feeds[0], step: 2, events: called.events, standing: called.standings.home });
  relay.receive({ ...feeds[0] });
  expect(relay.screen()).toMatchObject({ events: [{ call }], touchline: { orders: [{ order: "highPress" }] } });
});

test("an order given in the middle of a passage is what the tactics open on", () => {
  const relay = new Relay({ ...goal, elapsed: 2000 }, SILENT);
  const order = { ...goal.standing.situation.lineup, formation: "5-4-1" };
  relay.receive({ ...goal, step: goal.step + 1, standing: { ...goal.standing, waitingOrder: order } });
  expect(relay.screen()).toMatchObject({ isMidPassage: true, latestOrder: order });
});
