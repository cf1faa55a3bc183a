import { describe, expect, test } from "vitest";
import { answer, deal, dealtTable, offering, playAll, skipTo, tokens } from "@/test/table-rules";
import { averageTable, peopleFigures, prizeHours } from "./figures";
import type { Verdict } from "./institutions";
import { play, type LaterMove } from "./play";
import type { Table } from "./state";

const DEADLINE = { type: "deadline" } as const;
const held = (table: Table) => table.players.map((player) => player.tokens);
const round = (number: number, half = 1) => skipTo(dealtTable(), number, half);
const pass = (clubId: string): LaterMove => ({ type: "done", clubId, isDone: true });
const twoForTwo = offering("ana", "bru", { turkey: 2 }, { coffee: 2 });

describe("forced trade", () => {
  test("bars rejecting, and leaves snatching", () => {
    expect(() => deal(round(3), twoForTwo, "reject")).toThrow("answerBarred");
    expect(deal(round(3), twoForTwo, "snatch").players[1]).toMatchObject({ snatches: 1 });
  });

  test.each([
    [{ turkey: 2 }, { coffee: 2 }, "accepted"],
    [{ turkey: 3 }, { coffee: 1, corn: 1 }, "accepted"],
    [{ turkey: 2 }, { coffee: 3 }, "lapsed"],
    [{ turkey: 6 }, { coffee: 1 }, "lapsed"],
  ])("after ten seconds %o for %o is %s, and nobody is blamed", (gives, asks, status) => {
    const table = playAll(round(3), [offering("ana", "bru", gives, asks)]);
    expect(play(table, { type: "force" }, 9999)).toMatchObject({ closed: [] });
    expect(play(table, { type: "force" }, 10_000)).toMatchObject({ closed: [{ status }], table: { grievances: [] } });
  });

  test("settles the older of two offers first, and takes no answer once the time is up", () => {
    const all = (targetId: string, asks: object) => offering("ana", targetId, { turkey: 5 }, asks);
    const table = playAll(round(3), [all("bru", { coffee: 1 }), all("cesc", { corn: 1 })]);
    expect(play(table, answer("cesc", "snatch", table.offers[0]?.id ?? ""), 10_000)).toEqual({
      refusal: "offerClosed",
    });
    expect(held(playAll(table, [{ type: "force" }], 10_000))).toEqual(
      [{ coffee: 1 }, { turkey: 5, coffee: 4 }, { corn: 5 }].map(tokens),
    );
  });
});

describe("shame", () => {
  const shame = (clubId: string, targetId: string): LaterMove => ({ type: "shame", clubId, targetId });
  const sitting = playAll(round(4), [DEADLINE]);

  test("two tokens mean three dealt and no offers for a half, and then a clean name", () => {
    const next = playAll(sitting, [shame("bru", "ana"), shame("cesc", "ana"), pass("ana")]);
    expect(next).toMatchObject({ phase: "trading", round: 4, half: 2 });
    expect(next.players[0]).toMatchObject({ shameTokens: 2, tokens: tokens({ turkey: 3 }) });
    expect(play(next, twoForTwo, 0)).toEqual({ refusal: "shamed" });
    expect(deal(next, offering("bru", "ana", { coffee: 1 }, { turkey: 1 }), "accept").players[0]?.trades).toBe(1);
    expect(skipTo(next, 5).players[0]).toMatchObject({
      shameTokens: 0,
      isShamed: false,
      tokens: tokens({ turkey: 5 }),
    });
  });

  test("one token from each half adds up, and bites in the judge's round", () => {
    const twice = playAll(sitting, [shame("bru", "ana"), DEADLINE, DEADLINE, shame("bru", "ana"), DEADLINE]);
    expect(twice).toMatchObject({ round: 5, players: [{ isShamed: true }, { isShamed: false }, { isShamed: false }] });
  });

  test.each<[string, Table, LaterMove]>([
    ["selfShame", sitting, shame("ana", "ana")],
    ["unknownTarget", sitting, shame("ana", "dani")],
    ["hadYourSay", playAll(sitting, [shame("ana", "bru")]), shame("ana", "cesc")],
    ["hadYourSay", playAll(sitting, [shame("ana", "bru")]), { type: "done", clubId: "ana", isDone: false }],
    ["notShaming", round(4), shame("ana", "bru")],
    ["timeUp", sitting, twoForTwo],
    ["notInCourt", sitting, { type: "accuse", clubId: "ana", culpritId: "bru" }],
  ])("a move is refused as %s (case %#)", (refusal, table, move) => {
    expect(play(table, move, 0)).toEqual({ refusal });
  });
});

describe("the judge", () => {
  const accuse = (clubId = "ana", culpritId = "bru"): LaterMove => ({ type: "accuse", clubId, culpritId });
  const rule = (verdict: Verdict, clubId = "cesc"): LaterMove => ({
    type: "rule",
    clubId,
    victimId: "ana",
    culpritId: "bru",
    verdict,
  });
  const robbed = (half = 1) => playAll(deal(round(5, half), twoForTwo, "snatch"), [DEADLINE]);
  const accused = playAll(robbed(), [accuse()]);

  test("rotates and still trades, and with no victim the court doesn't sit", () => {
    const judges = (table: Table) => table.players.filter(({ role }) => role === "judge").map(({ id }) => id);
    const second = playAll(deal(round(5), twoForTwo, "accept"), [DEADLINE]);
    expect([round(4), round(5), second].map(judges)).toEqual([[], ["ana"], ["bru"]]);
  });

  test("sends the goods back with three more, before the points are banked", () => {
    const confirmed = playAll(accused, [rule("confirm")]);
    expect(held(confirmed)).toEqual([{ turkey: 5, coffee: 3 }, { coffee: 2 }, { corn: 5 }].map(tokens));
    expect(playAll(confirmed, [DEADLINE]).banked.at(-1)).toMatchObject({ round: 5, points: [11, 2, 5] });
  });

  test("takes no more than the snatcher has", () => {
    const spent = deal(
      deal(round(5), twoForTwo, "snatch"),
      offering("bru", "cesc", { turkey: 1, coffee: 4 }, {}),
      "accept",
    );
    const confirmed = playAll(spent, [DEADLINE, accuse(), rule("confirm")]);
    expect(held(confirmed).slice(0, 2)).toEqual([{ turkey: 4, coffee: 1 }, {}].map(tokens));
  });

  test("hears a short delivery too", () => {
    const short = deal(round(5), offering("bru", "ana", { coffee: 1, corn: 3 }, { turkey: 4 }), "accept");
    const confirmed = playAll(short, [DEADLINE, accuse(), rule("confirm")]);
    expect(confirmed.players[0]?.tokens).toEqual(tokens({ turkey: 5, coffee: 4 }));
  });

  test("moves nothing for an acquittal, or for a case that was never heard", () => {
    for (const table of [playAll(accused, [rule("acquit")]), accused]) {
      expect(playAll(table, [DEADLINE]).banked.at(-1)?.points).toEqual([3, 9, 5]);
    }
  });

  test("gets a full fifteen seconds for a late accusation", () => {
    expect(playAll(robbed(), [accuse()], 14_000).deadline).toBe(29_000);
  });

  test("may suspend for the next half", () => {
    const next = playAll(accused, [rule("suspend"), DEADLINE]);
    expect(next.players.map(({ isSuspended }) => isSuspended)).toEqual([false, true, false]);
    expect(play(next, twoForTwo, 0)).toEqual({ refusal: "targetSuspended" });
    expect(play(next, offering("bru", "ana", { coffee: 1 }, {}), 0)).toEqual({ refusal: "suspended" });
  });

  test.each<[string, Table, LaterMove]>([
    ["notYourCase", accused, rule("confirm", "ana")],
    ["notYourCase", accused, rule("acquit", "bru")],
    ["noCase", robbed(), rule("confirm")],
    ["noCase", playAll(accused, [rule("confirm")]), rule("confirm")],
    ["noGrievance", robbed(), accuse("cesc")],
    ["noGrievance", robbed(), accuse("ana", "cesc")],
    ["hadYourSay", playAll(accused, [rule("acquit")]), accuse()],
    ["noNextHalf", playAll(robbed(2), [accuse()]), rule("suspend")],
    ["notInCourt", deal(round(5), twoForTwo, "snatch"), accuse()],
  ])("a move is refused as %s (case %#)", (refusal, table, move) => {
    expect(play(table, move, 0)).toEqual({ refusal });
  });
});

test("the world's figures leave out computers, and no more than ten trades a half count", () => {
  const half = {
    round: 1,
    half: 1,
    points: [9, 7, 25],
    trades: [2, 500, 9],
    snatches: [0, 1, 9],
    byPerson: [true, true, false],
  };
  expect(peopleFigures([half]).map(averageTable)).toEqual([{ round: 1, trades: 18, snatches: 3, points: 48 }]);
});

test("the prize is three hours at par, and grows with one's own points and with the table's", () => {
  expect([prizeHours(80, 240), prizeHours(40, 240), prizeHours(80, 120), prizeHours(250, 250)]).toEqual([
    3, 1.5, 1.5, 5,
  ]);
});
