import fc from "fast-check";
import { expect, test } from "vitest";
import { attributesFrom } from "@/lib/squad/rules/attributes";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import { present, sheetsFor } from "@/test/engine";
import { playMatch, startMatch, type MatchResult } from ".";
import { MAX_STOPPAGES } from "../rules/orders";
import { SIDES } from "../rules/pitch";
import { sheetsSchema, type TeamSheet } from "../rules/sheet";

const options = Object.entries(INSTRUCTION_OPTIONS).map(([name, choices]) => [name, fc.constantFrom(...choices)]);
const anySide = fc.record({
  formation: fc.constantFrom(...FORMATIONS),
  instructions: fc.record({ ...Object.fromEntries(options), wasteTime: fc.boolean(), aggressive: fc.boolean() }),
  bench: fc.constantFrom(0, 1, 7),
  everyAttribute: fc.constantFrom(null, null, null, 1, 20),
});

function varied(
  sheet: TeamSheet,
  { bench, everyAttribute, ...tactics }: typeof anySide extends fc.Arbitrary<infer T> ? T : never,
) {
  const players = sheet.players.slice(0, 11 + bench).map((player) => ({
    ...player,
    attributes: everyAttribute ? attributesFrom(() => everyAttribute) : player.attributes,
  }));
  return { ...sheet, players, lineup: { ...sheet.lineup, ...tactics, bench: sheet.lineup.bench.slice(0, bench) } };
}

function expectLegal({ events, score, statistics, forfeitedBy }: MatchResult) {
  expect(events[0]?.type).toBe("kickOff");
  expect(events.at(-1)).toMatchObject({ type: "fullTime", score, forfeitedBy });
  expect(events.map(({ tick }) => tick)).toEqual(events.map(({ tick }) => tick).toSorted((one, other) => one - other));
  if (forfeitedBy) return expect([score[forfeitedBy], score.home + score.away]).toEqual([0, 3]);
  expect(events.filter(({ type }) => type === "halfTime")).toHaveLength(1);
  expect(events.at(-1)).toMatchObject({ half: 2, minute: 90 });
  expect(events.at(-1)?.added).toBeLessThanOrEqual(11);
  expect(statistics.home.possession + statistics.away.possession).toBe(100);

  for (const side of SIDES) {
    const ours = statistics[side];
    const own = events.filter((event) => "side" in event && event.side === side);
    const count = (type: string) => own.filter((event) => event.type === type).length;
    expect([count("goal"), count("shot"), count("foul"), count("corner"), count("offside")]).toEqual([
      score[side],
      ours.shots,
      ours.fouls,
      ours.corners,
      ours.offsides,
    ]);
    expect(ours.shotsOnTarget).toBeGreaterThanOrEqual(
      score[side] - statistics[side === "home" ? "away" : "home"].ownGoals,
    );
    expect(ours.passesCompleted).toBeLessThanOrEqual(ours.passes);
    expect(ours.players.filter(({ started }) => started)).toHaveLength(11);
    expect(ours.players.every(({ rating, yellows, reds }) => rating >= 1 && rating <= 10 && yellows <= 1 + reds)).toBe(
      true,
    );
    expect(new Set(own.filter(({ type }) => type === "substitution").map(({ tick }) => tick)).size).toBeLessThanOrEqual(
      MAX_STOPPAGES,
    );
  }
  const gone = new Set<string>();
  for (const event of events) {
    if ("playerId" in event) expect(gone).not.toContain(event.playerId);
    if (event.type === "substitution") expect(gone).not.toContain(event.onId);
    if (event.type === "injury" || (event.type === "card" && event.card !== "yellow")) gone.add(event.playerId);
  }
}

test("any two sides, however they are set up, finish with a legal result", () => {
  const squads = [0, 1, 2, 3].map((seed) => sheetsFor(seed));
  const property = fc.property(fc.nat(), anySide, anySide, fc.boolean(), (seed, home, away, rain) => {
    const sheets = present(squads[seed % squads.length]);
    const parsed = sheetsSchema.parse({
      ...sheets,
      rain,
      home: varied(sheets.home, home),
      away: varied(sheets.away, away),
    });
    expectLegal(playMatch(`${seed}`, parsed));
  });
  fc.assert(property, { seed: Number(process.env.MATCHES_SEED ?? 3), numRuns: Number(process.env.MATCHES ?? 200) });
});

test("a line-up that names a stranger, or one man twice, is refused with the reason", () => {
  const sheets = sheetsFor("refused");
  const { eleven } = sheets.home.lineup;
  const withLast = (id: string) => ({
    ...sheets,
    home: { ...sheets.home, lineup: { ...sheets.home.lineup, eleven: eleven.with(10, id) } },
  });
  expect(() => startMatch("x", withLast("stranger"))).toThrow("names stranger, who is not on the team sheet");
  expect(() => startMatch("x", withLast(present(eleven[3])))).toThrow("names a player twice");
});
