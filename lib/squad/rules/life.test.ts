import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { firstSquad, showing, withPlayer } from "@/test/squads";
import { asHeIsToday, physicalPenalties, treat } from "./body";
import { PERSONALITIES } from "./character";
import { applyEffect } from "./effects";
import { familiarityWith, lapse, practise, tacticalFamiliarity } from "./familiarity";
import { generateSquad } from "./generate-squad";
import { NEW_LIFE } from "./life";
import { afterMatch, assistantLineup, reactToCallUp } from "./matchday";
import { formOf, generalAuthority, happinessOf } from "./mood";
import { modifier, MODIFIERS } from "./personalities";
import { squadStrength } from "./pick-eleven";
import { register, welcome, whyNotRegister, withStandIns } from "./recruits";
import { eligible, objectionToCallUp, objectionToLineup, unavailability } from "./selection";
import { newSquadState } from "./state";
import { storedStateSchema, toStoredState } from "./stored-state";
import { summer } from "./summer";
import { endWeek } from "./week";

const random = seededRandom("life");
const squad = firstSquad();
const [starterId] = squad.lineup.eleven.slice(5);
const starter = (state) => state.players.find(({ id }) => id === starterId);
const others = (state) => eligible(state.players).flatMap(({ id }) => (id === starterId ? [] : [id]));
const play = (state, changes = {}) =>
  afterMatch(state, { kind: "league", outcome: "draw", calledIds: [], players: [], random, ...changes });
const knee = { kind: "knee", weeks: 3, treated: false };

test("twelve personalities are twelve different rows, each with likes and dislikes", () => {
  const rows = PERSONALITIES.map((personality) => MODIFIERS.map((name) => modifier({ personality }, name)));
  expect(new Set(rows.map(String)).size).toBe(12);
  for (const row of rows) expect([Math.min(...row) < 0, Math.max(...row) > 0]).toEqual([true, true]);
});

test("happiness is four equal parts", () => {
  const happiness = { teammates: 100, playingTime: 0, training: 40, results: 20 };
  expect(happinessOf(starter(withPlayer(squad, starterId, { life: { happiness } })))).toBe(40);
});

test.each([
  ["win", 4, 0.6],
  ["draw", 1, 0.1],
  ["loss", -3, -0.35],
])("a %s moves an even-tempered player's results by %d and authority by %d", (outcome, results, authority) => {
  const { life } = starter(play(withPlayer(squad, starterId, { personality: "sociable" }), { outcome }));
  expect([life.happiness.results, life.authority]).toEqual([60 + results, 55 + authority]);
});

describe("a call-up", () => {
  test("stings each man left out by his own nature, more the second time, and his sheet says so", () => {
    const dropped = (state) => reactToCallUp(state, others(state), "league");
    const [ambitious, lazy] = ["ambitious", "lazy"].map((personality) => withPlayer(squad, starterId, { personality }));
    const [once, twice] = [dropped(ambitious), dropped(dropped(ambitious))].map((state) => starter(state).life);
    expect(once.happiness.playingTime).toBeLessThan(starter(dropped(lazy)).life.happiness.playingTime);
    expect(once.happiness.playingTime - twice.happiness.playingTime).toBeGreaterThan(60 - once.happiness.playingTime);
    expect(twice.feelings).toMatchObject([{ reason: "leftOut", times: 2 }]);
  });

  test.each([
    ["injured", { life: { injury: knee } }],
    ["banned", { life: { bannedFor: 1 } }],
    ["away", { life: { weeksAway: 1 } }],
    ["onTrial", { onTrial: true }],
  ])("refuses a man who is %s by name, and missing it costs him no playing time", (reason, changes) => {
    const state = withPlayer(squad, starterId, changes);
    expect(objectionToCallUp(squad.lineup.eleven, state.players)).toMatchObject({ reason, player: expect.any(String) });
    const after = play(reactToCallUp(state, others(state), "league"), { calledIds: others(state) });
    expect(starter(after).life.happiness.playingTime).toBe(60);
  });

  test("for a friendly may hold a trialist or a banned man", () => {
    expect(unavailability({ onTrial: true, life: { ...NEW_LIFE, bannedFor: 1 } }, "friendly")).toBeUndefined();
  });
});

test("a fifth yellow or a red costs the next league match, which a friendly doesn't serve", () => {
  const onFour = withPlayer(squad, starterId, { life: { yellows: 4 } });
  expect(unavailability(starter(play(squad, { players: [showing(starterId, { yellows: 1 })] })))).toBeUndefined();
  for (const cards of [{ yellows: 1 }, { reds: 1 }]) {
    const banned = play(play(onFour, { players: [showing(starterId, cards)] }), { kind: "friendly" });
    expect(unavailability(starter(banned))).toBe("banned");
    expect(unavailability(starter(play(banned)))).toBeUndefined();
  }
});

test("a man hurt in a match misses at least the next, and the Clinic's bed helps once", () => {
  const hurt = endWeek(play(squad, { players: [showing(starterId, { injured: true })], injuryLength: 0.1 }));
  expect(unavailability(starter(hurt))).toBe("injured");
  expect(treat(treat(starter(withPlayer(squad, starterId, { life: { injury: knee } })))).life.injury.weeks).toBe(2);
});

test("form follows the last five ratings only", () => {
  const after = (ratings) =>
    ratings.reduce((state, rating) => play(state, { players: [showing(starterId, { rating })] }), squad);
  expect(formOf(starter(after([1, 7.5, 7.5, 7.5, 7.5, 7.5])))).toBe(75);
});

test.each([
  [85, 29, 0, 0],
  [84, 30, 0.25, 0.25],
  [69, 50, 0.75, 0.75],
  [54, 70, 1.5, 1.5],
  [39, 85, 2.5, 2.5],
])("condition %d and fatigue %d cost %d and %d physical points, and no others", (condition, fatigue, one, other) => {
  const player = starter(withPlayer(squad, starterId, { life: { condition, fatigue } }));
  expect(physicalPenalties(player.life)).toEqual({ condition: one, fatigue: other });
  const { pace, passing } = player.attributes;
  expect(asHeIsToday(player).attributes).toMatchObject({ pace: pace - one - other, passing });
});

describe("familiarity", () => {
  const { lineup } = squad;
  const weeks = (familiarity, count: number) => Array.from({ length: count }).reduce(lapse, familiarity);
  const drilled = practise(squad.familiarity, lineup, { formation: 55, setPieces: 30 });

  test("is four fifths instructions and one fifth formation, with set pieces outside it", () => {
    expect(tacticalFamiliarity(drilled, lineup)).toBeCloseTo(0.8 * 45 + 0.2 * 100);
  });

  test("loses 2 an unused week down to 45% of its best, and comes back faster", () => {
    const level = (familiarity) => familiarityWith(familiarity, "formation", lineup);
    expect([1, 2, 3, 60].map((count) => level(weeks(drilled, count)))).toEqual([100, 98, 96, 45]);
    expect(level(practise(weeks(drilled, 60), lineup, { formation: 10 }))).toBe(60);
  });

  test("with set pieces loses 3 a week from the third idle one", () => {
    expect([3, 4, 5].map((count) => familiarityWith(weeks(drilled, count), "setPieces", lineup))).toEqual([60, 57, 54]);
  });
});

test("with eight fit and no keeper the delegate finds three stand-ins, who go home on Monday", () => {
  const fit = eligible(squad.players.filter(({ position }) => position !== "GK")).slice(0, 8);
  const outIds = squad.players.flatMap((player) => (fit.includes(player) ? [] : [player.id]));
  const helped = withStandIns(applyEffect(squad, outIds, { weeksAway: 2 }), "league", random);
  const lineup = assistantLineup(helped, "league");
  expect(objectionToLineup(lineup, helped.players)).toBeUndefined();
  expect(helped.players.find(({ id }) => id === lineup.eleven[0])).toMatchObject({
    position: "GK",
    life: { standIn: true },
  });
  const monday = endWeek({ ...helped, lineup });
  expect([helped.players.length, monday.players.length]).toEqual([23, 20]);
  expect(monday.players.map(({ id }) => id)).toEqual(expect.arrayContaining(monday.lineup.eleven));
});

test("a club registers five in the summer, three in the season, and never more than 25", () => {
  function signAll(state, count = 0) {
    if (whyNotRegister(state)) return [state, count];
    const joined = welcome(state, random, { rating: 60 });
    return signAll(register(joined, joined.players.at(-1).id), count + 1);
  }
  const [afterSummer, inSummer] = signAll(squad);
  const [full, inSeason] = signAll(play(afterSummer));
  expect([inSummer, inSeason, whyNotRegister({ ...full, signingsLeft: 1 })]).toEqual([5, 3, "squadFull"]);
});

test("in the summer everyone ages, only the old decline or retire, and the miserable leave", () => {
  const happiness = { teammates: 0, playingTime: 0, training: 0, results: 0 };
  const before = withPlayer(squad, starterId, { age: 25, life: { happiness } });
  const { state, left, arrived } = summer(before, { random, level: 66 });
  expect(left).toContainEqual({ player: starter(before), why: "unhappy" });
  expect(arrived.length).toBeGreaterThanOrEqual(left.length);
  for (const player of state.players.filter((one) => !arrived.includes(one))) {
    const was = before.players.find(({ id }) => id === player.id);
    expect(player.age).toBe(was.age + 1);
    if (player.age <= 28) expect(player.attributes).toEqual(was.attributes);
  }
});

test("a computer club is still a full squad near its level after fifteen summers", () => {
  let state = newSquadState(generateSquad(random, 68, "rival"), "rival");
  for (let year = 0; year < 15; year++) ({ state } = summer(state, { random, level: 68, byComputer: true }));
  expect(new Set(state.players.map(({ number }) => number)).size).toBe(20);
  expect(Math.abs(squadStrength(state.players) - 68)).toBeLessThan(3);
});

test("whatever happens to a squad, it stays within its ranges and survives storage", () => {
  const big = fc.integer({ min: -150, max: 150 });
  const step = fc.oneof(
    fc.constant(endWeek),
    fc.constantFrom("win", "loss").map((outcome) => (state) => play(state, { outcome, players: [showing(starterId)] })),
    fc.tuple(big, big, big).map(
      ([change, authority, fatigue]) =>
        (state) =>
          applyEffect(state, "everyone", {
            happiness: { part: "results", change, reason: "money" },
            authority,
            fatigue,
          }),
    ),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const state = steps.reduce((sofar, next) => next(sofar), squad);
      // The schema holds every figure to its range.
      expect(storedStateSchema.parse(JSON.parse(JSON.stringify(toStoredState(state))))).toMatchObject(state);
      expect(generalAuthority(state)).toBeLessThanOrEqual(100);
    }),
    { seed: 4, numRuns: 30 },
  );
});
