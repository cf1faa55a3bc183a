import { describe, expect, test } from "vitest";
import { defineHandler } from "@/lib/platform";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { arrangeMatch } from "@/test/match";
import { SHEETS } from "@/test/match-sides";
import { useWorld, type Person } from "@/test/world";
import { matchFinished, playUnwatched } from "..";
import { advance, applyOrder, playMatch, startMatch, summaryOf } from "../engine";
import { readFrame } from "../rules/frames";
import { MAX_STOPPAGES } from "../rules/orders";
import { TICKS_PER_SECOND } from "../rules/pitch";
import { isKeyMoment, REPLAY, type MatchView } from "../rules/viewing";
import { unpack } from "./packing";
import type { Passage } from "./schemas";
import { recordSchema } from "./store";

const SEED = "a-seed-that-must-stay-secret";
const { events: UNWATCHED_EVENTS, ...UNWATCHED } = playMatch(SEED, SHEETS);

let finishes: unknown[] = [];
let handlerFails = false;
const noteFinish = defineHandler(matchFinished, async (_, finish) => {
  if (handlerFails) throw new Error("The handler failed");
  finishes.push(finish);
});
const world = useWorld({ extra: { handlers: [noteFinish] } });

async function atKickOff() {
  [finishes, handlerFails] = [[], false];
  const coach = await world.club();
  const matchId = await arrangeMatch(world, coach, SEED);
  const state = () => coach.ask("match.state", { matchId });
  const playOn = async (view: MatchView, seconds?: number) =>
    coach.do("match.advance", { matchId, step: (await state()).step, view, seconds });
  const order = async (order: typeof SHEETS.home.lineup) =>
    coach.do("match.order", { matchId, step: (await state()).step, order });
  async function watchUntil(stop: string, seen: (passage: Passage) => unknown = () => {}) {
    for (;;) {
      const passage = await playOn("keyMoments");
      await seen(passage);
      if (passage.standing.stop === stop) return passage;
    }
  }
  return { coach, matchId, state, playOn, order, watchUntil };
}

const tickOf = ({ standing }: Pick<Passage, "standing">) => readFrame(standing.frame).tick;
const substitution = (lineup: typeof SHEETS.home.lineup) =>
  swapPlayers(lineup, lineup.eleven[9] ?? "", lineup.bench[1] ?? "");

describe("one match, however it is watched", () => {
  test("key moments, stretches, restarts and empty orders end exactly as the unwatched match does", async () => {
    const { state, playOn, order, watchUntil } = await atKickOff();
    await order(SHEETS.home.lineup);
    await playOn("whole", 7);
    await world.restart();
    await watchUntil("halfTime", ({ standing }) => order(standing.situation.lineup));
    await playOn("whole", 60);
    await world.restart();
    await playOn("result");
    const { events, standing } = await state();
    expect(events).toEqual(UNWATCHED_EVENTS);
    expect(standing.summary).toEqual(UNWATCHED);
  });

  test("play waits at a goal across a restart, and the goal is sent one time", async () => {
    const { state, playOn, watchUntil } = await atKickOff();
    const passage = await watchUntil("goal");
    const goal = passage.events.findLast((event) => event.type === "goal");
    await world.restart();
    expect(await state()).toMatchObject({ step: passage.step, standing: passage.standing });
    const next = await playOn("whole", 5);
    expect(goal).toBeDefined();
    expect(next.events).not.toContainEqual(goal);
    expect(readFrame(next.frames[0] ?? []).tick).toBe(tickOf(passage));
  });

  test("the seed, the sheets and the stored orders replay to the same result, and give its key moments", async () => {
    const { coach, matchId, playOn, order } = await atKickOff();
    const { standing } = await playOn("whole", 30);
    await order({ ...substitution(standing.situation.lineup), formation: "3-5-2" });
    await expect(coach.ask("match.highlights", { matchId })).rejects.toMatchObject({ code: "match.notOver" });
    const {
      standing: { summary },
      events,
    } = await playOn("result");
    const { moments, isWhole } = await coach.ask("match.highlights", { matchId });
    const filmed = new Set(moments.flat().map(([tick]) => tick));
    expect(isWhole).toBe(true);
    expect(new Set(events.filter(isKeyMoment).map(({ tick }) => filmed.has(tick)))).toEqual(new Set([true]));

    const { record } = await world.db.match.findUniqueOrThrow({ where: { id: matchId } });
    const [given] = unpack(recordSchema, record).orders;
    if (!given || !("order" in given)) throw new Error("The order was not stored");
    const ordered = applyOrder(advance(startMatch(SEED, SHEETS), { until: given.tick }).state, "home", given.order);
    if (!ordered.ok) throw new Error(ordered.problem.code);
    let played = advance(ordered.state);
    while (played.stop !== "fullTime") played = advance(played.state);
    expect(summaryOf(played.state)).toEqual(summary);
    expect(summary).not.toEqual(UNWATCHED);
  });
});

describe("the report", () => {
  test.each(["keyMoments", "result"] as const)(
    "after %s, each goal up to the limit has a replay of the ticks round it",
    async (view) => {
      const { coach, matchId, playOn } = await atKickOff();
      while ((await playOn(view)).standing.stop !== "fullTime");
      const goals = UNWATCHED_EVENTS.filter(({ type }) => type === "goal").slice(0, REPLAY.goals);
      expect(goals.length).toBeGreaterThan(0);
      for (const [at, { tick }] of goals.entries()) {
        const { frames } = await coach.ask("match.replay", { matchId, goal: at + 1 });
        const first = tick - REPLAY.lead * TICKS_PER_SECOND;
        const wanted = Array.from(
          { length: (REPLAY.lead + REPLAY.tail) * TICKS_PER_SECOND + 1 },
          (_, on) => first + on,
        );
        expect(frames.map((frame) => readFrame(frame).tick)).toEqual(wanted);
      }
      await expect(coach.ask("match.replay", { matchId, goal: goals.length + 1 })).rejects.toMatchObject({
        code: "match.noReplay",
      });
      await expect((await world.club()).ask("match.replay", { matchId, goal: 1 })).rejects.toMatchObject({
        code: "match.noReplay",
      });
    },
  );

  test("a finished match would take under 60 KB with as many replays as are kept", async () => {
    const { playOn } = await atKickOff();
    await playOn("result");
    const { fixture, record, replays, checkpoint } = await world.db.match.findFirstOrThrow({
      include: { replays: true },
    });
    expect(checkpoint).toBeNull();
    expect(
      fixture.length + record.length + REPLAY.goals * Math.max(...replays.map(({ film }) => film.length)),
    ).toBeLessThan(60_000);
  });
});

describe("secrets", () => {
  test("no reply holds the seed, the dice, the visitors' attributes or anything after the last tick sent", async () => {
    const { state, watchUntil } = await atKickOff();
    const replies: unknown[] = [await state()];
    await watchUntil("fullTime", async (passage) => {
      const view = await state();
      replies.push(passage, view);
      const sent = tickOf(passage);
      expect(view.events).toEqual(UNWATCHED_EVENTS.filter(({ tick }) => tick <= sent));
      expect(passage.events.filter(({ tick }) => tick > sent)).toEqual([]);
      expect(Math.max(...passage.frames.map((frame) => readFrame(frame).tick))).toBe(sent);
      const goals = view.events.filter(({ type }) => type === "goal").length;
      expect(view.standing.summary.score.home + view.standing.summary.score.away).toBe(goals);
      expect(view.squad.map(({ id }) => id)).toEqual(SHEETS.home.players.map(({ id }) => id));
      expect(JSON.stringify(view.teams)).not.toMatch(/attributes|instructions/);
    });
    expect(JSON.stringify(replies)).not.toMatch(/seed|dice|checkpoint/i);
  });

  test("each match gets a seed of its own, whatever the world's seed", async () => {
    const coach = await world.club();
    await arrangeMatch(world, coach);
    await arrangeMatch(world, coach);
    const [one, other] = await world.db.match.findMany();
    expect(one?.seed).toMatch(/^[0-9a-f]{32}$/);
    expect(one?.seed).not.toBe(other?.seed);
    const unwatched = await Promise.all([1, 2].map(() => playUnwatched(world.runtime, SHEETS)));
    expect(unwatched[0]?.events).not.toEqual(unwatched[1]?.events);
  });

  test("nobody but its coach can read, advance or instruct a match", async () => {
    const { matchId, state } = await atKickOff();
    const attempts = (who: Pick<Person, "do" | "ask">) => [
      () => who.ask("match.state", { matchId }),
      () => who.do("match.advance", { matchId, step: 0, view: "result" }),
      () => who.do("match.order", { matchId, step: 0, order: SHEETS.home.lineup }),
    ];
    for (const attempt of attempts(await world.club())) await expect(attempt()).rejects.toMatchObject({ status: 404 });
    for (const attempt of attempts(world.as({}))) await expect(attempt()).rejects.toMatchObject({ status: 401 });
    expect((await state()).step).toBe(0);
  });
});

describe("nothing applies twice", () => {
  test("of six requests from one step, one is answered and the rest learn nothing", { tags: "race" }, async () => {
    const { coach, matchId, state } = await atKickOff();
    const replies = await Promise.allSettled(
      [1, 2, 3, 4, 5, 6].map((seconds) => coach.do("match.advance", { matchId, step: 0, view: "whole", seconds })),
    );
    const answered = replies.flatMap((reply) => (reply.status === "fulfilled" ? [reply.value] : []));
    expect(replies.flatMap((reply) => (reply.status === "rejected" ? [reply.reason.code] : []))).toEqual(
      Array(5).fill("match.stale"),
    );
    expect(await state()).toMatchObject({ step: 1, standing: answered[0]?.standing });
  });

  test("an order cannot be slipped in before something already seen", async () => {
    const { coach, matchId, watchUntil } = await atKickOff();
    const { step } = await watchUntil("goal");
    const late = coach.do("match.order", { matchId, step: step - 1, order: substitution(SHEETS.home.lineup) });
    await expect(late).rejects.toMatchObject({ status: 409, code: "match.stale" });
  });

  test("a match finishes once, and takes no more requests", { tags: "race" }, async () => {
    const { coach, matchId, playOn, order } = await atKickOff();
    await Promise.allSettled([1, 2, 3].map(() => coach.do("match.advance", { matchId, step: 0, view: "result" })));
    expect(finishes).toEqual([{ matchId, clubId: coach.clubId, summary: UNWATCHED, events: UNWATCHED_EVENTS }]);
    await expect(playOn("result")).rejects.toMatchObject({ code: "match.matchOver" });
    await expect(order(SHEETS.home.lineup)).rejects.toMatchObject({ code: "match.matchOver" });
  });

  test("if a handler of the result fails, the match is not over and ends the same way later", async () => {
    const { state, playOn } = await atKickOff();
    handlerFails = true;
    await expect(playOn("result")).rejects.toThrow("The handler failed");
    expect((await state()).step).toBe(0);
    handlerFails = false;
    expect((await playOn("result")).standing.summary).toEqual(UNWATCHED);
  });
});

describe("orders", () => {
  test("a substitution at a goal is made at once and uses a stoppage", async () => {
    const { order, watchUntil } = await atKickOff();
    const { situation } = (await watchUntil("goal")).standing;
    const { events, standing } = await order(substitution(situation.lineup));
    expect(events).toMatchObject([{ type: "substitution", side: "home", onId: situation.lineup.bench[1] }]);
    expect(standing).toMatchObject({ stop: "goal", situation: { stoppagesLeft: MAX_STOPPAGES - 1 } });
  });

  test("an order given in open play waits for a dead ball", async () => {
    const { order, playOn } = await atKickOff();
    while (readFrame((await playOn("whole", 3)).standing.frame).phase !== "live");
    const wanted = substitution(SHEETS.home.lineup);
    expect((await order(wanted)).standing).toMatchObject({
      waitingOrder: wanted,
      situation: { lineup: SHEETS.home.lineup },
    });
    while ((await playOn("whole", 60)).standing.waitingOrder);
    expect((await playOn("whole", 1)).standing.situation.lineup.eleven).toEqual(wanted.eleven);
  });

  test("an illegal order names the player at fault and changes nothing", async () => {
    const { state, order } = await atKickOff();
    const { lineup, players } = SHEETS.home;
    await expect(order({ ...lineup, eleven: lineup.eleven.with(5, lineup.eleven[4] ?? "") })).rejects.toMatchObject({
      code: "match.pickedTwice",
      params: { player: players[4]?.name },
    });
    await expect(order(SHEETS.away.lineup)).rejects.toMatchObject({ code: "match.unknownPlayer" });
    expect((await state()).step).toBe(0);
  });

  test.each([-5, 0.5, Infinity, "5", 2 ** 53, null])("%s is refused as a step and as seconds", async (bad) => {
    const { coach, matchId } = await atKickOff();
    for (const field of ["step", "seconds"])
      await expect(coach.do("match.advance", { matchId, step: 0, view: "whole", [field]: bad })).rejects.toMatchObject({
        status: 400,
        params: { field },
      });
  });
});
