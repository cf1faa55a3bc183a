import { expect, test } from "vitest";
import type { Attribute } from "@/lib/squad/rules/attributes";
import { startingFamiliarity } from "@/lib/squad/rules/familiarity";
import { ordered, playOn, present, sheetsFor } from "@/test/engine";
import { playMatch, startMatch, type MatchResult } from ".";
import { readFrame } from "../rules/frames";
import type { GhostRule } from "../rules/ghost-rule";
import { PITCH } from "../rules/pitch";
import type { SheetPlayer, Sheets } from "../rules/sheet";
import type { ChalkOrder } from "../rules/touchline";

const sheets = sheetsFor("conditions");
const playOff = { ...sheets, playOff: true };
const playOffs = Array.from({ length: 60 }, (_, seed) => ({ seed: `${seed}`, ...playMatch(`${seed}`, playOff) }));
const shootOuts = playOffs.filter(({ shootOut }) => shootOut);

test("a play-off always has a winner, and goes on only while it is level", () => {
  for (const { score, shootOut, events } of playOffs) {
    expect((shootOut ?? score).home).not.toBe((shootOut ?? score).away);
    expect(shootOut !== null).toBe(score.home === score.away);
    const breaks = events.filter((event) => event.type === "halfTime");
    for (const { half, score: then } of breaks) if (half % 2 === 0) expect(then.home).toBe(then.away);
    expect(events.at(-1)).toMatchObject({ type: "fullTime", minute: breaks.length === 1 ? 90 : 120 });
  }
  expect(playOffs.some(({ shootOut, events }) => !shootOut && events.at(-1)?.half === 4)).toBe(true);
});

test("a shoot-out alternates, uses a new taker each time, and ends as soon as it is decided", () => {
  expect(shootOuts.length).toBeGreaterThan(0);
  for (const { events, shootOut } of shootOuts) {
    const kicks = events.filter((event) => event.type === "shootOutKick");
    const tally = { home: 0, away: 0 };
    const decided = kicks.map(({ side, scored }, turn) => {
      expect(side).toBe(turn % 2 === 0 ? "home" : "away");
      tally[side] += Number(scored);
      const left = (taken: number) => Math.max(5, Math.floor(turn / 2) + 1) - taken;
      return tally.home > tally.away + left((turn + 1) >> 1) || tally.away > tally.home + left((turn + 2) >> 1);
    });
    expect([tally, decided.indexOf(true)]).toEqual([shootOut, kicks.length - 1]);
    expect(new Set(kicks.slice(0, 14).map(({ playerId }) => playerId)).size).toBe(Math.min(14, kicks.length));
  }
});

test("a shoot-out is shown at one goal, and can be saved and resumed", () => {
  const { seed, events, shootOut } = present(shootOuts[0]);
  const first = present(events.find(({ type }) => type === "shootOutKick")).tick;
  const stored = JSON.parse(JSON.stringify(playOn(startMatch(seed, playOff), { until: first + 17 }).state));
  const rest = playOn(stored, { frames: true });
  expect(rest.shootOut).toEqual(shootOut);
  expect(rest.frames.every((frame) => readFrame(frame).ball.x > PITCH.length * 0.75)).toBe(true);
});

const everyone = (change: Partial<SheetPlayer>): Sheets => ({
  ...sheets,
  home: { ...sheets.home, players: sheets.home.players.map((player) => ({ ...player, ...change })) },
});
const drilled = (tactical: number): Sheets => ({
  ...sheets,
  home: { ...sheets.home, familiarity: { tactical, setPieces: 60 } },
});
const completion = ({ statistics: { home } }: MatchResult) => home.passesCompleted / home.passes;

function expectMore(_: string, more: Sheets, less: Sheets, measure: (result: MatchResult) => number) {
  const total = (of: Sheets) =>
    Array.from({ length: 16 }, (_, seed) => measure(playMatch(`${seed}`, of))).reduce((sum, value) => sum + value);
  expect(total(more)).toBeGreaterThan(total(less));
}

test.each<[string, Sheets, Sheets, (result: MatchResult) => number]>([
  [
    "a tired side gives more away than a fresh one",
    everyone({ fatigue: 100 }),
    sheets,
    ({ statistics }) => statistics.away.expectedGoals,
  ],
  [
    "happy players put in more tackles than miserable ones",
    everyone({ mood: 100 }),
    everyone({ mood: 0 }),
    ({ statistics }) => statistics.away.dribbles,
  ],
  [
    "hotheads foul more than calm men",
    everyone({ temper: 2 }),
    everyone({ temper: -2 }),
    ({ statistics }) => statistics.home.fouls,
  ],
  [
    "fragile players are hurt more",
    everyone({ fragility: 5 }),
    everyone({ fragility: 0 }),
    ({ statistics }) => statistics.home.players.filter(({ injured }) => injured).length,
  ],
  [
    "a side that does not know its tactics gives more away",
    drilled(0),
    drilled(100),
    ({ statistics }) => statistics.away.expectedGoals,
  ],
  ["passes arrive more often in the dry than in the rain", sheets, { ...sheets, rain: true }, completion],
])("%s", expectMore);

test("the heat map adds up to about the seconds of possession, and the ball visits both ends", () => {
  const { home, away } = present(playOffs[0]).statistics;
  const seconds = (heat: number[]) => heat.reduce((sum, cell) => sum + cell);
  expect(Math.abs((100 * seconds(home.heat)) / seconds([...home.heat, ...away.heat]) - home.possession)).toBeLessThan(
    2,
  );
  expect(home.heat.filter((cell) => cell > 0).length).toBeGreaterThan(120);
});

test("every bonus stacked at once does not make up for a side fifteen points better", () => {
  const poor = sheetsFor("conditions", {}, 51).home;
  const players = poor.players.map((player) => ({ ...player, mood: 100, temper: -2, fragility: 0 }));
  const home = { ...poor, players, familiarity: { tactical: 100, setPieces: 100 } };
  const results = Array.from({ length: 20 }, (_, seed) => playMatch(`${seed}`, { ...sheets, home, ground: "home" }));
  expect(results.filter(({ score }) => score.home > score.away).length).toBeLessThan(8);
});

test("switching to a tactic that the side has not trained costs familiarity, even after the kick-off", () => {
  const habits = startingFamiliarity(sheets.home.lineup);
  const state = startMatch("habits", { ...sheets, home: { ...sheets.home, habits } });
  const changed = ordered(state, "home", (lineup) => ({
    ...lineup,
    instructions: { ...lineup.instructions, line: "high" },
  }));
  expect(changed.state.home.fields.drilled).toBeLessThan(Number(state.home.fields.drilled));
});

const withAttribute = (name: Attribute, value: number): Sheets => ({
  ...sheets,
  home: {
    ...sheets.home,
    players: sheets.home.players.map((player) => ({ ...player, attributes: { ...player.attributes, [name]: value } })),
  },
});
const chalking = (order: ChalkOrder): Sheets => {
  const ghostBoard = [1, 16, 32, 48, 64].map((from): GhostRule => ({
    conditions: [{ type: "minute", from }],
    action: { type: "chalk", order },
  }));
  return { ...sheets, home: { ...sheets.home, ghostBoard } };
};

test.each<[string, Sheets, Sheets, (result: MatchResult) => number]>([
  [
    "a keeper who stays on his line faces more headers than one who commands his box",
    withAttribute("keeperAerial", 1),
    withAttribute("keeperAerial", 20),
    ({ events }) => events.filter((event) => event.type === "shot" && event.side === "away" && event.header).length,
  ],
  [
    "the offside trap catches men offside",
    chalking("offsideTrap"),
    sheets,
    ({ statistics }) => statistics.away.offsides,
  ],
  [
    "a high press costs legs",
    chalking("parkTheBus"),
    chalking("highPress"),
    ({ statistics }) =>
      statistics.home.players.reduce((sum, { legs }) => sum + legs, 0) / statistics.home.players.length,
  ],
  [
    "all-out attack makes a more open match than parking the bus",
    chalking("allOutAttack"),
    chalking("parkTheBus"),
    ({ statistics }) => statistics.home.expectedGoals + statistics.away.expectedGoals,
  ],
])("%s", expectMore);
