import { expect, test } from "vitest";
import { playMatch, startMatch } from "@/lib/match/engine";
import { advanceTask, checkpointOf, interveneTask, standingOf } from "@/lib/match/live/tasks";
import type { Stop } from "@/lib/match/rules/events";
import { isKeyMoment } from "@/lib/match/rules/viewing";
import { SHEETS } from "@/test/match-sides";
import { listen } from "../sound/listen";
import { Director, type MatchServer } from "./director";
import type { Screen } from "./projector";

const SEED = "director";
const FRAME = 0.05;
const { events: EVENTS } = playMatch(SEED, SHEETS);

/** A director whose requests go straight to the task that the server runs in a thread. */
function watch({ untimed = false } = {}) {
  const start = startMatch(SEED, SHEETS);
  let checkpoint = checkpointOf(start);
  let stop: Stop | null = null;
  const requests: number[] = [];
  const server: MatchServer = {
    async advance({ step, view, seconds }) {
      requests.push(step);
      const progress = advanceTask.run({ checkpoint, side: "home", stop, view, seconds });
      [checkpoint, stop] = [progress.checkpoint, progress.standing.stop];
      return { ...progress, step: step + 1 };
    },
    async call({ step, call }) {
      requests.push(step);
      const progress = interveneTask.run({ checkpoint, side: "home", stop, intervention: { call } });
      if ("code" in progress) throw new Error(progress.code);
      checkpoint = progress.checkpoint;
      return { ...progress, step: step + 1 };
    },
    order: () => Promise.reject(new Error("No orders here")),
    look: async () => undefined,
  };
  const director = new Director(
    { step: 0, events: [], standing: standingOf(start, "home", null) },
    server,
    () => untimed,
  );
  async function runUntil(isDone: (screen: Screen) => boolean, each = () => {}) {
    let seconds = 0;
    for (; !isDone(director.screen()); seconds += FRAME) {
      if (seconds > 3600) throw new Error("It never got there");
      director.update(FRAME);
      each();
      await Promise.resolve();
    }
    return seconds;
  }
  return { director, requests, runUntil };
}

const isWaiting = ({ mode }: Screen) => mode === "waiting" || mode === "prompting";

test("key moments picture every goal and chance, wait after each goal, and tell nothing early", async () => {
  const { director, requests, runUntil } = watch();
  const pictured = new Set<number>();
  const stops = [];
  while (director.screen().standing.stop !== "fullTime") {
    director.set({ mode: "playing" });
    await runUntil(isWaiting, () => {
      const { events, isSkipping } = director.screen();
      if (isSkipping) return;
      pictured.add(director.glimpse.from.tick);
      if ((events.at(-1)?.tick ?? 0) > director.glimpse.from.tick)
        throw new Error("An event was told before its picture");
    });
    stops.push(director.screen().standing.stop);
  }
  expect(director.screen().events).toEqual(EVENTS);
  expect(EVENTS.filter((event) => isKeyMoment(event) && !pictured.has(event.tick))).toEqual([]);
  expect(stops.filter((stop) => stop === "goal")).toHaveLength(EVENTS.filter(({ type }) => type === "goal").length);
  expect(stops).toContain("halfTime");
  expect(requests).toEqual(requests.map((_, step) => step));
});

test("the whole match runs at the chosen speed and asks for nothing beyond a stop", async () => {
  const { director, requests, runUntil } = watch();
  director.set({ mode: "playing", view: "whole", speed: 10 });
  const seconds = await runUntil(isWaiting);
  const { step, second } = director.screen();
  expect(second / seconds).toBeCloseTo(10, 0);
  for (let frame = 0; frame < 100; frame++) director.update(FRAME);
  expect(requests).toHaveLength(step);
});

test("a pause holds the picture, and the tactics open only once the passage is played out", async () => {
  const { director, runUntil } = watch();
  director.set({ mode: "playing" });
  await runUntil(({ second }) => second === 2);
  director.set({ mode: "waiting" });
  const held = director.glimpse;
  director.update(1);
  expect(director.glimpse).toEqual(held);
  director.set({ mode: "stopping" });
  expect(director.screen().mode).toBe("stopping");
  await runUntil(({ mode }) => mode === "tactics");
  expect(director.screen()).toMatchObject({ step: 1, isMidPassage: false });
});

test("the result can be had in the middle of a passage, and loses no event", async () => {
  const { director, runUntil } = watch();
  director.set({ mode: "playing" });
  await runUntil(({ step, isMidPassage }) => step === 1 && isMidPassage);
  director.set({ mode: "finishing" });
  await runUntil(({ standing }) => standing.stop === "fullTime");
  expect(director.screen().events).toEqual(EVENTS);
});

test("calls made during a passage go in turn, a double press counts once, and play is not interrupted", async () => {
  const { director, requests, runUntil } = watch();
  director.set({ mode: "playing" });
  await runUntil(({ second }) => second === 1);
  director.call({ type: "chalk", order: "allOutAttack" });
  director.call({ type: "chalk", order: "allOutAttack" });
  director.call({ type: "walk", sector: "attack" });
  await runUntil(({ touchline }) => touchline.sector === "attack");
  expect(director.screen().events.filter(({ type }) => type === "call")).toEqual([]);
  await runUntil(({ step }) => step === 3);
  expect(director.screen()).toMatchObject({ mode: "playing", error: undefined });
  expect(director.screen().events.filter(({ type }) => type === "call")).toHaveLength(1);
  expect(requests.slice(0, 3)).toEqual([0, 1, 2]);
});

async function prompted(options = {}) {
  const watched = watch(options);
  while (watched.director.screen().mode !== "prompting") {
    expect(watched.director.screen().standing.stop).not.toBe("fullTime");
    watched.director.set({ mode: "playing" });
    await watched.runUntil(isWaiting);
  }
  return watched;
}

test("a prompt counts down from seven, and then play goes on with no answer sent", async () => {
  const { director, runUntil } = await prompted();
  const { step } = director.screen();
  const counted = new Set<number | null>();
  const seconds = await runUntil(
    ({ mode }) => mode === "playing",
    () => counted.add(director.screen().countdown),
  );
  expect([...counted]).toEqual([7, 6, 5, 4, 3, 2, 1, null]);
  expect(seconds).toBeCloseTo(7, 0);
  await runUntil((screen) => screen.step > step);
  expect(director.screen().events.filter(({ type }) => type === "call")).toEqual([]);
});

test("a prompt waits for ever once it is paused, or if the coach has asked for no timer", async () => {
  const [paused, untimed] = [await prompted(), await prompted({ untimed: true })];
  paused.director.set({ mode: "waiting" });
  for (const { director, requests } of [paused, untimed]) {
    director.update(60);
    director.update(60);
    expect(director.screen()).toMatchObject({ countdown: null, step: requests.length, standing: { stop: "prompt" } });
  }
});

test("each side cheers its own goals and groans at the others', and fouls that are not shown are not heard", async () => {
  const { director, runUntil } = watch();
  const heard = { home: [] as string[], away: [] as string[] };
  for (const side of ["home", "away"] as const) listen(director, side, (sound) => heard[side].push(sound));
  while (director.screen().standing.stop !== "fullTime") {
    director.set({ mode: "playing" });
    await runUntil(isWaiting);
  }
  const { score, statistics } = director.screen().standing.summary;
  const times = (side: "home" | "away", sound: string) => heard[side].filter((one) => one === sound).length;
  expect([times("home", "cheer"), times("away", "cheer")]).toEqual([score.home, score.away]);
  expect(times("away", "groan")).toBeGreaterThanOrEqual(score.home);
  expect(heard.home[0]).toBe("whistle");
  expect(times("home", "whistle")).toBeLessThan(statistics.home.fouls + statistics.away.fouls);
});
