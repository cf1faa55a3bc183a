import { expect, test } from "vitest";
import { firstStoppage, playOn, present, sheetsFor, toStoppage } from "@/test/engine";
import { advance, applyCall, handOver, playMatch, situationOf, startMatch, summaryOf, type MatchState } from ".";
import type { Call } from "../rules/call";
import { readFrame } from "../rules/frames";
import type { GhostRule } from "../rules/ghost-rule";
import { TICKS_PER_SECOND } from "../rules/pitch";
import { PLAYS } from "../rules/touchline";

const MINUTE = 60 * TICKS_PER_SECOND;
const touchline = (state: MatchState) => situationOf(state, "home").touchline;
const later = (state: MatchState, minutes: number) => playOn(state, { until: state.tick + minutes * MINUTE }).state;

function called(state: MatchState, call: Call): MatchState {
  const outcome = applyCall(state, "home", call);
  if (!outcome.ok) throw new Error(outcome.problem.code);
  return outcome.state;
}

test("a chalk order costs its points and lasts ten minutes, and the bar gains a point every eight", () => {
  const pressing = called(startMatch("chalk", sheetsFor("chalk")), { type: "chalk", order: "highPress" });
  expect(touchline(pressing)).toMatchObject({ chalk: 0, orders: [{ order: "highPress", untilTick: 10 * MINUTE }] });
  expect(applyCall(pressing, "home", { type: "chalk", order: "allOutAttack" })).toEqual({
    ok: false,
    problem: { code: "noChalk" },
  });
  expect(touchline(later(pressing, 8)).chalk).toBeCloseTo(1);
  expect(touchline(later(pressing, 10)).orders).toEqual([]);
  expect(touchline(later(pressing, 60)).chalk).toBe(6);
});

test("the coach has to walk to a sector before his shout reaches it", () => {
  const walking = called(startMatch("walk", sheetsFor("walk")), { type: "walk", sector: "attack" });
  const shouted = (state: MatchState) => touchline(called(state, { type: "shout", shout: "pushUp" })).shout?.sector;
  expect([shouted(walking), shouted(later(walking, 1))]).toEqual(["midfield", "attack"]);
});

test("a defence told to drop back stands deeper than one told to push up", () => {
  const beside = later(called(startMatch("shout", sheetsFor("shout")), { type: "walk", sector: "defence" }), 1);
  const behindBall = (shout: "pushUp" | "dropBack") => {
    const { frames } = playOn(called(beside, { type: "shout", shout }), { until: 6 * MINUTE, frames: true });
    const gaps = frames.map(readFrame).map(({ ball, players }) => ball.x / 2 - present(players[2]).x);
    return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  };
  expect(behindBall("dropBack")).toBeGreaterThan(behindBall("pushUp") + 3);
});

test("a talk fires or calms a player, once a stoppage", () => {
  const state = firstStoppage("talk");
  const playerId = present(situationOf(state, "home").lineup.eleven[5]);
  const frustration = (of: MatchState) =>
    present(summaryOf(of).statistics.home.players.find((player) => player.playerId === playerId)).frustration;
  const fired = called(state, { type: "talk", playerId, tone: "fire" });
  expect(frustration(fired)).toBe(frustration(state) + 25);
  expect(applyCall(fired, "home", { type: "talk", playerId, tone: "calm" })).toEqual({
    ok: false,
    problem: { code: "noTimeToTalk" },
  });
  const next = toStoppage(later(fired, 2));
  expect(frustration(called(next, { type: "talk", playerId, tone: "calm" }))).toBeLessThan(10);
});

function prompts(from: MatchState): MatchState[] {
  const found = [];
  for (let passage = advance(from); passage.stop !== "fullTime"; passage = advance(passage.state)) {
    if (passage.stop === "prompt") found.push(passage.state);
  }
  return found;
}

test("counter-attacks raise at most four prompts, and none once the coach has handed over", () => {
  const start = startMatch("prompt", sheetsFor("prompt"));
  expect(prompts(start).length).toSatisfy((count) => count >= 1 && count <= 4);
  expect(prompts(handOver(start, "home"))).toEqual([]);
});

test("each answer to a prompt leads to a different passage, and comes too late a tick afterwards", () => {
  const [prompt] = prompts(startMatch("prompt", sheetsFor("prompt")));
  const sequel = (state: MatchState) => JSON.stringify(playOn(state, { until: state.tick + 40, frames: true }).frames);
  const answered = PLAYS.map((play) => called(present(prompt), { type: "answer", play }));
  expect(new Set(answered.map(sequel)).size).toBe(PLAYS.length);
  const late = advance(present(prompt), { until: present(prompt).tick + 1 }).state;
  expect(applyCall(late, "home", { type: "answer", play: "goWide" })).toEqual({
    ok: false,
    problem: { code: "noPrompt" },
  });
});

test("a ball through brings more shots than keeping it, and loses the ball more", () => {
  const asked = Array.from({ length: 25 }, (_, seed) => prompts(startMatch(`${seed}`, sheetsFor("prompt")))).flat();
  const after = (play: (typeof PLAYS)[number]) => {
    const moves = asked.map((state) => advance(called(state, { type: "answer", play }), { until: state.tick + 48 }));
    return {
      shots: moves.filter(({ events }) => events.some(({ type }) => type === "shot")).length,
      kept: moves.filter(({ state }) => String(state.match.attacking) === "home").length,
    };
  };
  const [through, safe] = [after("throughBall"), after("keepIt")];
  expect(through.shots).toBeGreaterThan(safe.shots);
  expect(through.kept).toBeLessThan(safe.kept);
});

test("calls outlive saving: cutting the match after them changes nothing", () => {
  let state = firstStoppage("saved");
  const playerId = present(situationOf(state, "home").lineup.eleven[9]);
  state = called(state, { type: "chalk", order: "offsideTrap" });
  state = called(state, { type: "shout", shout: "encourage" });
  state = called(state, { type: "talk", playerId, tone: "fire" });
  let cut = state;
  for (let minute = 0; minute < 20; minute++) cut = JSON.parse(JSON.stringify(later(cut, 1)));
  expect(cut).toEqual(later(state, 20));
});

const sheets = sheetsFor("board");
const { eleven, bench } = sheets.home.lineup;
const from = (minute: number, action: GhostRule["action"]): GhostRule => ({
  conditions: [{ type: "minute", from: minute }],
  action,
});
const boarded = (...ghostBoard: GhostRule[]) => ({ ...sheets, home: { ...sheets.home, ghostBoard } });
const marks = (events: ReturnType<typeof playMatch>["events"]) => events.filter((event) => event.type === "ghostRule");

test("a Ghost Board rule fires once, and one whose man has already left is skipped", () => {
  const off = (onId: string) => ({ type: "substitution", offId: present(eleven[9]), onId }) as const;
  const { events } = playMatch("board", boarded(from(5, off(present(bench[1]))), from(10, off(present(bench[2])))));
  expect(marks(events)).toMatchObject([
    { rule: 0, outcome: "fired" },
    { rule: 1, outcome: "skipped" },
  ]);
  expect(present(marks(events)[0]).minute).toSatisfy((minute) => minute >= 5 && minute < 10);
  expect(events).not.toContainEqual(
    expect.objectContaining({ onId: bench[2], minute: present(marks(events)[1]).minute }),
  );
});

test("a chalk order on the board waits until the bar can pay for it", () => {
  const [mark] = marks(playMatch("board", boarded(from(1, { type: "chalk", order: "parkTheBus" }))).events);
  expect(mark).toMatchObject({ outcome: "fired", minute: expect.toSatisfy((minute) => minute > 8) });
});

test("the board is silent while the coach is there, and runs the same match as an unwatched one when he leaves", () => {
  const withBoard = boarded(from(30, { type: "instruction", set: { mentality: "attacking" } }));
  const start = startMatch("board", withBoard);
  expect(marks(playOn(start).events)).toEqual([]);
  expect(playOn(handOver(start, "home")).events).toEqual(playMatch("board", withBoard).events);
});
