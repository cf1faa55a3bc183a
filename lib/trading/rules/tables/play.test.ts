import { describe, expect, test } from "vitest";
import { dealtTable, offering, playAll, sitter, skipTo, tokens, waitingTable } from "@/test/table-rules";
import oneRound from "@/test/tables-of-one-round.json";
import { tableFigures } from "./figures";
import { RESPONSES } from "./institutions";
import { play, type LaterMove } from "./play";
import type { Table } from "./state";
import { storedTable } from "./stored";
import { worth } from "./tokens";
import { placeOf, viewOf } from "./view";

const FIRST_OFFER = "t-4";
const CLUBS = ["ana", "bru", "cesc"];
const held = (table: Table) => table.players.map((player) => player.tokens);
const done = (clubId: string, isDone = true): LaterMove => ({ type: "done", clubId, isDone });
const answer = (clubId: string, response: (typeof RESPONSES)[number], offerId = FIRST_OFFER): LaterMove => ({
  type: "respond",
  clubId,
  offerId,
  response,
});
const twoForTwo = offering("ana", "bru", { turkey: 2 }, { coffee: 2 });

test("two own tokens and four foreign make ten points", () => {
  expect(worth({ turkey: 2, coffee: 3, corn: 1 }, "turkey")).toBe(10);
});

test("a table waits for exactly three, and shows no role until then", () => {
  const two = playAll(waitingTable(), [{ type: "sit", club: sitter("bru") }]);
  expect(viewOf(two)).toMatchObject({ gamePhase: "waiting", gameStarted: false });
  expect(viewOf(two).players.map((player) => player.producerRole)).toEqual([null, null]);
  expect(viewOf(two)).not.toHaveProperty("deal");
  expect(play(two, twoForTwo, 0)).toEqual({ refusal: "notStarted" });

  const three = playAll(two, [{ type: "sit", club: sitter("cesc") }], 1000);
  expect(viewOf(three)).toMatchObject({ gamePhase: "trading", gameStarted: true, round: 1, deadline: 46_000 });
  expect(held(three)).toEqual([tokens({ turkey: 5 }), tokens({ coffee: 5 }), tokens({ corn: 5 })]);
});

describe("an answer moves what is really there", () => {
  test.each([
    ["accept", { turkey: 2 }, { coffee: 3 }, { turkey: 3, coffee: 3 }, { turkey: 2, coffee: 2 }],
    ["reject", { turkey: 2 }, { coffee: 3 }, { turkey: 5 }, { coffee: 5 }],
    ["snatch", { turkey: 2 }, { coffee: 3 }, { turkey: 3 }, { turkey: 2, coffee: 5 }],
    ["accept", { turkey: 20, corn: 1 }, { coffee: 1 }, { coffee: 1 }, { turkey: 5, coffee: 4 }],
    ["accept", { turkey: 1 }, { coffee: 9, corn: 2 }, { turkey: 4, coffee: 5 }, { turkey: 1 }],
    ["snatch", { turkey: 9 }, { coffee: 1 }, {}, { turkey: 5, coffee: 5 }],
    ["accept", { turkey: 2 }, { turkey: 2 }, { turkey: 3 }, { turkey: 2, coffee: 5 }],
  ] as const)("%s %o for %o leaves %o and %o", (response, gives, asks, ana, bru) => {
    const table = playAll(dealtTable(), [offering("ana", "bru", gives, asks), answer("bru", response)]);
    expect(held(table)).toEqual([tokens(ana), tokens(bru), tokens({ corn: 5 })]);
    expect(table.offers).toEqual([]);
  });
});

test.each<[string, LaterMove[], LaterMove]>([
  ["selfOffer", [], offering("ana", "ana", { turkey: 1 }, {})],
  ["unknownTarget", [], offering("ana", "dani", { turkey: 1 }, {})],
  ["notSeated", [], offering("dani", "ana", { turkey: 1 }, {})],
  ["givesNothing", [], offering("ana", "bru", {}, { coffee: 1 })],
  ["tooManyOffers", [twoForTwo, twoForTwo], twoForTwo],
  ["notYourAnswer", [twoForTwo], answer("cesc", "snatch")],
  ["notYourAnswer", [twoForTwo], answer("ana", "accept")],
  ["notYourOffer", [twoForTwo], { type: "cancel", clubId: "bru", offerId: FIRST_OFFER }],
  ["offerClosed", [twoForTwo, answer("bru", "reject")], answer("bru", "accept")],
  ["offerClosed", [twoForTwo, { type: "deadline" }], answer("bru", "accept")],
  ["full", [], { type: "sit", club: sitter("dani") }],
  ["over", [{ type: "abandon" }], twoForTwo],
])("a move is refused as %s (case %#)", (refusal, before, move) => {
  expect(play(playAll(dealtTable(), before), move, 0)).toEqual({ refusal });
});

test("a move at the deadline is too late, even if the half has not been ended yet", () => {
  expect(play(dealtTable(), twoForTwo, 44_999)).toHaveProperty("table");
  expect(play(dealtTable(), twoForTwo, 45_000)).toEqual({ refusal: "timeUp" });
});

test("the limit of two open offers is for each target, and the newest is on top", () => {
  const others = [offering("ana", "cesc", { turkey: 1 }, {}), offering("bru", "ana", { coffee: 1 }, {})];
  const table = playAll(dealtTable(), [twoForTwo, twoForTwo, ...others]);
  expect(table.offers.map(({ id }) => id)).toEqual(["t-7", "t-6", "t-5", "t-4"]);
});

test("each half banks its points and deals afresh, and the tenth ends in results", () => {
  const second = playAll(
    dealtTable(),
    [twoForTwo, answer("bru", "snatch"), twoForTwo, ...CLUBS.map((id) => done(id))],
    9000,
  );
  expect(second).toMatchObject({ half: 2, deadline: 54_000, offers: [] });
  expect(held(second)).toEqual(held(dealtTable()));
  expect(second.players.map((player) => [player.bankedPoints, player.isDone])).toEqual([
    [3, false],
    [9, false],
    [5, false],
  ]);
  const { gamePhase, players } = viewOf(playAll(skipTo(second, 5, 2), [{ type: "deadline" }]));
  expect(gamePhase).toBe("results");
  expect(players.map((player) => [player.points, player.bankedPoints])).toEqual([
    [0, 48],
    [0, 54],
    [0, 50],
  ]);
  expect(players.map((player) => placeOf(players, player.bankedPoints))).toEqual([3, 1, 2]);
});

test("a Done that is taken back keeps the half going", () => {
  expect(playAll(dealtTable(), [done("ana"), done("bru"), done("ana", false), done("cesc")]).half).toBe(1);
});

test("a club that leaves loses its offers to a stand-in, and the last person out closes the table", () => {
  const left = playAll(dealtTable(), [twoForTwo, { type: "leave", clubId: "ana" }]);
  expect(left).toMatchObject({ offers: [], hasTraders: true });
  expect(play(left, done("ana"), 0)).toEqual({ refusal: "notSeated" });
  const standIn = { type: "done", clubId: "ana", isDone: true, isStandIn: true } as const;
  expect(playAll(left, [standIn, done("bru"), done("cesc")]).banked).toMatchObject([{ byPerson: [false, true, true] }]);
  const alone = dealtTable([sitter("ana"), sitter("one", true), sitter("two", true)]);
  expect(playAll(alone, [{ type: "leave", clubId: "ana" }])).toMatchObject({ phase: "results", isAbandoned: true });
});

test("a move of one's own sends the stand-in away", () => {
  const away = playAll(dealtTable(), [{ type: "away", clubId: "ana", away: "dropped" }]);
  const standIn = { type: "done", clubId: "ana", isDone: true, isStandIn: true } as const;
  expect(play(away, standIn, 0)).toHaveProperty("table");
  expect(play(playAll(away, [twoForTwo]), standIn, 0)).toEqual({ refusal: "notSeated" });
});

test("a table stored when there was one round opens, and plays on into the second", () => {
  const second = playAll(storedTable(oneRound.playing), [answer("cesc", "accept", "t-7"), { type: "deadline" }]);
  expect(second).toMatchObject({ phase: "trading", round: 2, half: 1 });
  expect(tableFigures(second.banked)).toEqual([{ round: 1, trades: 1, snatches: 1, points: 36 }]);
  const finished = viewOf(storedTable(oneRound.finished));
  expect(finished.gamePhase).toBe("results");
  expect(tableFigures(finished.banked)).toEqual([{ round: 1, trades: 0, snatches: 1, points: 32 }]);
});
