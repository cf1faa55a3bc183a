import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { applyEffect } from "@/lib/squad/rules/effects";
import { familiarityWith } from "@/lib/squad/rules/familiarity";
import { storedStateSchema, toStoredState } from "@/lib/squad/rules/stored-state";
import { endWeek } from "@/lib/squad/rules/week";
import { firstSquad, withPlayer } from "@/test/squads";
import { assistantPlan } from "./assistant";
import { outlook } from "./attendance";
import { BLOCKS, INTENSITIES, isLegalSession, withBlock } from "./plan";
import { workOn } from "./progress";
import { progressAt, qualityOf, qualityParts } from "./quality";
import { READY_PLANS } from "./ready-plans";
import { sessionReportSchema } from "./report";
import { runSession } from "./session";

const squad = firstSquad();
const [keeper, one, other] = squad.players;
const find = (state, { id }) => state.players.find((player) => player.id === id);
const HARD = { intensity: "high", blocks: ["physical", "defence"] };

/** Only what is certain happens: everyone who can come does, and nobody is hurt. */
const calm = () => ({ ...seededRandom(1), chance: (probability) => probability >= 1 });
const run = (state, plan = HARD, rest = {}) => runSession(state, plan, { day: 0, random: calm(), ...rest });
const withAway = (count: number) =>
  applyEffect(
    squad,
    squad.players.slice(-count).map(({ id }) => id),
    { weeksAway: 1 },
  );

test("a session is two ordinary blocks or one whole one, and editing keeps it so", () => {
  const legal = (...blocks) => isLegalSession({ intensity: "low", blocks });
  expect([legal("physical", "tactics"), legal("fun")]).toEqual([true, true]);
  expect([legal(), legal("physical"), legal("fun", "rest"), legal("complete", "tactics")]).not.toContain(true);
  for (const from of BLOCKS) {
    for (const to of BLOCKS) expect(isLegalSession(withBlock(withBlock(HARD, 0, from), 0, to))).toBe(true);
  }
});

test("with 13 the plan stands, and with 12 it is dropped for a minimal session that annoys them", () => {
  expect(run(withAway(7)).report.minimal).toBe(false);
  const { state, report } = run(withPlayer(withAway(8), one.id, { personality: "sociable" }));
  expect(report.minimal).toBe(true);
  expect(find(state, one).life).toMatchObject({ happiness: { training: 55 }, authority: 51, thisWeek: "trained" });
  expect(Math.max(...report.present.flatMap(({ gains }) => Object.values(gains)))).toBeLessThanOrEqual(0.01);
});

test("nothing from a session reaches a man who stays away", () => {
  for (const before of [withAway(1), withAway(9)]) {
    const { state, report } = run(before, { intensity: "high", blocks: ["fun"] });
    expect(state.players.at(-1)).toEqual(before.players.at(-1));
    expect(report.absent.at(-1)).toMatchObject({ playerId: before.players.at(-1).id, excuse: "away" });
  }
});

test("a grafter enjoys the session that a party animal hates, and comes more often", () => {
  const before = withPlayer(withPlayer(squad, one.id, { personality: "grafter" }), other.id, {
    personality: "partyAnimal",
    job: one.job,
  });
  const reactions = Object.fromEntries(
    run(before, { ...HARD, blocks: ["physical", "physical"] }).report.present.map((line) => [
      line.playerId,
      line.reaction,
    ]),
  );
  expect([reactions[one.id], reactions[other.id]]).toEqual(["enjoyed", "grumbled"]);
  expect(outlook(find(before, one)).chance).toBeGreaterThan(outlook(find(before, other)).chance);
});

// Wednesday's rest follows, which keeps 93% of the fatigue and takes off 6.5 more.
test.each([
  ["low", ["defence", "tactics"], 1.5, 6],
  ["medium", ["defence", "tactics"], 2.5, 10],
  ["high", ["defence", "tactics"], 4, 16],
  ["medium", ["physical", "physical"], 3.5, 13],
  ["high", ["rest"], -2, -18],
])(
  "a %s session of %j moves an ordinary man's condition by %d and his fatigue by %d",
  (intensity, blocks, fit, tired) => {
    const ordinary = { attributes: { ...one.attributes, stamina: 12 }, life: { condition: 70, fatigue: 40 } };
    const { life } = find(run(withPlayer(squad, one.id, ordinary), { intensity, blocks }).state, one);
    expect(life.condition).toBeCloseTo(70 + fit);
    expect(life.fatigue).toBeCloseTo((40 + tired) * 0.93 - 6.5, 1);
  },
);

test("a Fun session brings them together, costs a little authority and trains nothing", () => {
  const even = withPlayer(squad, one.id, { personality: "sociable" });
  const { life } = find(run(even, { intensity: "low", blocks: ["fun"] }).state, one);
  expect([life.happiness.teammates, life.authority, life.work]).toEqual([63, 54.5, {}]);
});

test("more stamina tires less for the same work", () => {
  const fatigueWith = (stamina: number) =>
    find(run(withPlayer(squad, one.id, { attributes: { ...one.attributes, stamina } })).state, one).life.fatigue;
  expect(fatigueWith(18)).toBeLessThan(fatigueWith(8));
});

test("a keeper works on his keeping in a technical block, faster with a keeper coach", () => {
  const gains = (keeperCoach: number) =>
    run(squad, HARD, { staff: { keeperCoach } }).report.present.find(({ playerId }) => playerId === keeper.id).gains;
  expect(gains(0)).not.toHaveProperty("tackling");
  expect(gains(100).saves).toBeGreaterThan(gains(0).saves);
});

test("a session drills the instructions in use and no others", () => {
  const { familiarity, lineup } = run(squad).state;
  const high = { ...lineup, instructions: { ...lineup.instructions, line: "high" } };
  expect(familiarityWith(familiarity, "line", lineup)).toBeGreaterThan(50);
  expect([familiarityWith(familiarity, "line", high), familiarityWith(familiarity, "tempo", lineup)]).toEqual([25, 45]);
});

test("quality weighs attendance, authority, staff and mood, and sets the pace", () => {
  expect([13, 20].map((count) => qualityParts(squad.players.slice(0, count)).attendance)).toEqual([55, 100]);
  expect(qualityOf({ attendance: 100, authority: 50, staff: 50, mood: 0 })).toBe(60);
  expect([85, 70, 50, 30, 29].map(progressAt)).toEqual([1.18, 1.08, 1, 0.82, 0.65]);
});

test("repeats within a week give less, and an unworked bonus fades, by half as much after a Complete session", () => {
  const worked = [1, 2, 3, 4].reduce((player) => workOn(player, "passing", 0.2), one);
  expect(worked.life.work.passing.bonus).toBeCloseTo(0.2 * (1 + 0.85 + 0.7 + 0.55));
  const aWeekOn = (life) => find(endWeek(withPlayer(squad, one.id, { life })), one).life.work.passing.bonus;
  const work = (blocks: number) => ({ passing: { bonus: 1, progress: 0, blocks } });
  expect([{ work: work(1) }, { work: work(0) }, { work: work(0), thisWeek: "complete" }].map(aWeekOn)).toEqual([
    1, 0.7, 0.85,
  ]);
});

test("consolidation is faster with youth, a low base and unbroken weeks", () => {
  const progress = (age: number, passing: number, unbrokenWeeks: number) =>
    workOn(
      { ...one, age, attributes: { ...one.attributes, passing }, life: { ...one.life, unbrokenWeeks } },
      "passing",
      0.2,
    ).life.work.passing.progress;
  expect([progress(30, 12, 0), progress(20, 12, 0), progress(30, 8, 0), progress(30, 12, 9)]).toEqual([
    7, 9.8, 8.75, 9.24,
  ]);
  expect(progress(20, 20, 9)).toBe(0);
});

test("a full bar raises the base by one, and the bonus gives up that point", () => {
  const work = { passing: { bonus: 1.3, progress: 99.9, blocks: 0 } };
  const { attributes, life } = workOn({ ...one, life: { ...one.life, work } }, "passing", 0.2);
  expect([attributes.passing, life.work.passing.bonus]).toEqual([one.attributes.passing + 1, 0.5]);
});

test("on dead legs only half of the work sinks in, unless it is light", () => {
  const gain = (fatigue, plan) =>
    find(run(withPlayer(squad, one.id, { life: { fatigue } }), plan).state, one).life.work.pace.bonus;
  expect(gain(50, HARD) / gain(49, HARD)).toBeCloseTo(0.5, 1);
  expect(gain(50, { ...HARD, intensity: "low" })).toBe(gain(49, { ...HARD, intensity: "low" }));
});

test("a man who has outgrown his division gets the same bonus, and about a third of the consolidation", () => {
  const [outgrown, stretched] = [30, 90].map((level) => find(run(squad, HARD, { level }).state, one).life.work.pace);
  expect(outgrown.bonus).toBe(stretched.bonus);
  expect(outgrown.progress / stretched.progress).toBeCloseTo(0.35);
});

test.each(Object.entries(READY_PLANS))("the ready plan %s is legal", (_name, sessions) => {
  expect(sessions.map(isLegalSession)).toEqual([true, true]);
});

test("the assistant drills tactics that the side doesn't know, then cheers it up, and rests it when it is tired", () => {
  const drilled = {
    ...squad,
    familiarity: [1, 2].reduce((state) => run(state, assistantPlan(squad)[1]).state, squad).familiarity,
  };
  expect([squad, drilled].map((state) => assistantPlan(state)[1].blocks)).toEqual([["tactics", "tactics"], ["fun"]]);
  expect(assistantPlan(applyEffect(squad, "everyone", { fatigue: 60 }))[1].blocks).toEqual(["rest"]);
});

test("any run of sessions keeps every figure in range and lowers no base", () => {
  const plans = fc
    .tuple(fc.constantFrom(...INTENSITIES), fc.constantFrom(...BLOCKS))
    .map(([intensity, block]) => withBlock({ ...HARD, intensity }, 0, block));
  fc.assert(
    fc.property(fc.array(plans, { minLength: 10, maxLength: 30 }), fc.nat(), (sessions, seed) => {
      const random = seededRandom(seed);
      const after = sessions.reduce((before, plan) => {
        const { state, report } = runSession(before, plan, { day: 1, random, isRaining: random.chance(0.3) });
        sessionReportSchema.parse(report);
        return endWeek(state);
      }, squad);
      for (const player of storedStateSchema.parse(toStoredState(after)).players) {
        for (const [name, { bonus }] of Object.entries(player.life.work)) {
          expect(bonus >= 0 && bonus <= 2 && player.attributes[name] >= find(squad, player).attributes[name]).toBe(
            true,
          );
        }
      }
    }),
    { seed: 5, numRuns: 15 },
  );
});
