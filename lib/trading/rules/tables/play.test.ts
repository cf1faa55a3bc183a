import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GOODS } from "@/lib/platform/rules/resources";
import { dealtTable, offering, playAll, sitter, tokens, waitingTable } from "@/test/table-rules";
import { RESPONSES } from "./institutions";
import { play, type LaterMove } from "./play";
import { tableSchema, type Table } from "./state";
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
  ["unknownTarget", [{ type: "leave", clubId: "bru" }], twoForTwo],
  ["notSeated", [], offering("dani", "ana", { turkey: 1 }, {})],
  ["givesNothing", [], offering("ana", "bru", {}, { coffee: 1 })],
  ["tooManyOffers", [twoForTwo, twoForTwo], twoForTwo],
  ["notYourAnswer", [twoForTwo], answer("cesc", "snatch")],
  ["notYourAnswer", [twoForTwo], answer("ana", "accept")],
  ["notYourOffer", [twoForTwo], { type: "cancel", clubId: "bru", offerId: FIRST_OFFER }],
  ["offerClosed", [twoForTwo, answer("bru", "reject")], answer("bru", "accept")],
  ["offerClosed", [twoForTwo, { type: "deadline" }], answer("bru", "accept")],
  ["full", [], { type: "sit", club: sitter("dani") }],
  ["over", [{ type: "deadline" }, { type: "deadline" }], twoForTwo],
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

test("each half banks its points and deals afresh, and the second ends in results", () => {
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
  const { gamePhase, players } = viewOf(playAll(second, [{ type: "deadline" }]));
  expect(gamePhase).toBe("results");
  expect(players.map((player) => [player.points, player.bankedPoints])).toEqual([
    [0, 8],
    [0, 14],
    [0, 10],
  ]);
  expect(players.map((player) => placeOf(players, player.bankedPoints))).toEqual([3, 1, 2]);
});

test("a Done that is taken back keeps the half going", () => {
  expect(playAll(dealtTable(), [done("ana"), done("bru"), done("ana", false), done("cesc")]).half).toBe(1);
});

test("a club that leaves loses its offers and holds nobody up, and the last person out closes the table", () => {
  const left = playAll(dealtTable(), [twoForTwo, { type: "leave", clubId: "bru" }]);
  expect(left.offers).toEqual([]);
  expect(playAll(left, [done("ana"), done("cesc")]).half).toBe(2);
  const alone = dealtTable([sitter("ana"), sitter("one", true), sitter("two", true)]);
  expect(playAll(alone, [{ type: "leave", clubId: "ana" }])).toMatchObject({ phase: "results", isAbandoned: true });
});

test("no sequence of moves makes or destroys a token", () => {
  const club = fc.constantFrom(...CLUBS);
  const amount = fc.oneof(fc.nat(3), fc.nat(20));
  const some = fc.record({ turkey: amount, coffee: amount, corn: amount });
  const step = fc.record({
    kind: fc.nat(19),
    clubId: club,
    targetId: club,
    gives: some,
    asks: some,
    pick: fc.nat(11),
    response: fc.constantFrom(...RESPONSES),
  });
  let exchanges = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 80 }), (steps) => {
      let table = dealtTable();
      for (const { kind, clubId, targetId, gives, asks, pick, response } of steps) {
        const open = table.offers[pick % table.offers.length];
        const rare: LaterMove[] = [
          done(clubId),
          { type: "leave", clubId },
          { type: "sit", club: sitter(clubId) },
          { type: "cancel", clubId, offerId: open?.id ?? "none" },
          answer(clubId, response, open?.id),
        ];
        const usual =
          open && kind % 2 ? answer(open.targetId, response, open.id) : offering(clubId, targetId, gives, asks);
        const outcome = play(table, rare[kind] ?? usual, 0);
        if ("refusal" in outcome) continue;
        if (outcome.table.phase === "results") return;
        table = tableSchema.parse(outcome.table);
        exchanges += outcome.closed.filter(({ status }) => status === "accepted" || status === "snatched").length;
        expect(GOODS.map((good) => held(table).reduce((sum, pile) => sum + pile[good], 0))).toEqual([5, 5, 5]);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(exchanges).toBeGreaterThan(300);
});
