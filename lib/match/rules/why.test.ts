import { createTranslator } from "next-intl";
import { expect, test } from "vitest";
import en from "@/messages/en/match.json";
import { SHEETS } from "@/test/match-sides";
import { playMatch } from "../engine";
import type { MatchEvent } from "./events";
import { momentumOf } from "./momentum";
import type { Side } from "./pitch";
import { Counts, type SideStatistics, type Summary } from "./statistics";
import { whyOf } from "./why";

const at = (minute: number) => ({ tick: minute * 240, half: 1 as const, minute, added: 0, place: { x: 90, y: 34 } });
const dribble = (won: boolean): MatchEvent => ({
  ...at(10),
  type: "dribble",
  side: "away",
  playerId: "winger",
  opponentId: "home-1",
  won,
});
const shot = (side: Side, minute: number): MatchEvent => ({
  ...at(minute),
  type: "shot",
  side,
  playerId: "x",
  outcome: "missed",
  header: false,
  origin: "openPlay",
  chance: 0.3,
  assistId: null,
  stoppedById: null,
});

function evenMatch(
  changes: Partial<Record<Side, Partial<SideStatistics>>> = {},
  legs = 80,
  minutesOutOfPosition = 0,
): Summary {
  const side = (name: Side): SideStatistics => ({
    ...new Counts(),
    corners: 0,
    possession: 50,
    expectedGoals: 0,
    heat: [],
    players: [
      {
        ...new Counts(),
        playerId: `${name}-1`,
        started: true,
        injured: false,
        minutes: 90,
        minutesOutOfPosition,
        distance: 0,
        legs,
        frustration: 0,
        rating: 6,
      },
    ],
    ...changes[name],
  });
  return {
    score: { home: 0, away: 0 },
    forfeitedBy: null,
    shootOut: null,
    statistics: { home: side("home"), away: side("away") },
  };
}

test("a winger who keeps beating an exhausted full-back is named, with the count", () => {
  const events = [...Array(7).fill(dribble(true)), dribble(false), dribble(false)];
  expect(whyOf(events, evenMatch({}, 30))).toMatchObject([
    { kind: "duelTired", helped: "away", playerId: "winger", otherId: "home-1", count: 7, of: 9 },
  ]);
  expect(whyOf(events, evenMatch())[0]?.kind).toBe("duel");
});

test("a beaten man who spent most of the match out of position is said to have", () => {
  const events = Array(4).fill(dribble(true));
  const first = (legs: number, minutes: number) => whyOf(events, evenMatch({}, legs, minutes))[0]?.kind;
  expect([first(80, 90), first(30, 90), first(80, 10)]).toEqual(["duelMisplaced", "duelTiredMisplaced", "duel"]);
});

test("a side that loses with its outfield back to front is told that they were out of position", () => {
  const { eleven } = SHEETS.home.lineup;
  const lineup = { ...SHEETS.home.lineup, eleven: [...eleven.slice(0, 1), ...eleven.slice(1).toReversed()] };
  const results = ["a", "b", "c", "d"].map((seed) => playMatch(seed, { ...SHEETS, home: { ...SHEETS.home, lineup } }));
  const told = results.flatMap((result) => whyOf(result.events, result)).filter(({ kind }) => kind === "outOfPosition");
  expect(told.length).toBeGreaterThan(0);
  for (const { helped, count } of told) expect([helped, count >= 4]).toEqual(["away", true]);
});

test("good chances that came to nothing are put down to finishing when the keeper had little to do", () => {
  const reasons = whyOf([], evenMatch({ home: { expectedGoals: 2.4, shots: 12 } }));
  expect(reasons).toContainEqual(expect.objectContaining({ kind: "wasteful", helped: "away", count: 0, of: 2.4 }));
});

test("nothing is made up for a match in which nothing happened", () => {
  expect(whyOf([], evenMatch())).toEqual([]);
});

test("real matches get up to three reasons, weightiest first, and each names whom its text needs", () => {
  const t = createTranslator({ locale: "en", messages: en.why });
  for (const seed of ["a", "b", "c", "d", "e", "f"]) {
    const { events, ...summary } = playMatch(seed, SHEETS);
    const reasons = whyOf(events, summary);
    expect([1, 2, 3]).toContain(reasons.length);
    expect(reasons).toEqual(reasons.toSorted((one, other) => other.weight - one.weight));
    for (const { kind, playerId = "?", otherId = "?", count, of } of reasons)
      expect(t(`${kind}.text`, { team: "A", rivals: "B", player: playerId, other: otherId, count, of })).toMatch(
        /^[^?{]* [^?{]*$/,
      );
  }
});

test("momentum swings to the side that shoots, fades, and never rewrites a finished spell", () => {
  const events = [shot("home", 2), shot("away", 10), shot("away", 11)];
  const [first = 0, second = 0, , fourth = 0] = momentumOf(events, 12);
  expect(second).toBeGreaterThan(0);
  expect(first).toBeGreaterThan(second);
  expect(fourth).toBeLessThan(-first);
  expect(momentumOf(events.slice(0, 1), 6)).toEqual([first, second]);
});

test("a shoot-out is the first reason of all", () => {
  const summary = { ...evenMatch({ home: { expectedGoals: 4, shots: 20 } }), shootOut: { home: 2, away: 4 } };
  expect(whyOf([], summary)[0]).toMatchObject({ kind: "shootOut", helped: "away", count: 4, of: 2 });
});
