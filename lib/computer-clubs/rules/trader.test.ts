import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { hasExpiredOffers } from "@/lib/trading/rules/tables/forced";
import { isOverdue, type LaterMove } from "@/lib/trading/rules/tables/play";
import type { Table } from "@/lib/trading/rules/tables/state";
import { deal, dealtTable, offering, playAll, sitter, skipTo } from "@/test/table-rules";
import { temperamentOf, TEMPERAMENTS, type Temperament } from "./temperament";
import { answerTo, nextTraderMove } from "./trader";

const IDS = Array.from({ length: 60 }, (_, number) => `club${number}`);
const [FAIR = "", ALSO_FAIR = ""] = IDS.filter((id) => temperamentOf(id) === "fair");
const start = () => dealtTable([sitter("ana"), sitter(FAIR, true), sitter(ALSO_FAIR, true)]);
const robbed = () =>
  playAll(start(), [
    offering(FAIR, "ana", { coffee: 1 }, { turkey: 1 }),
    { type: "respond", clubId: "ana", offerId: "t-4", response: "snatch" },
  ]);

function answers(before: Table, move: LaterMove, temperament: Temperament) {
  const table = playAll(before, [move]);
  const draws = Array.from({ length: 200 }, (_, seed) => seededRandom(seed));
  return draws.flatMap((random) => table.offers.map((offer) => answerTo(table, offer, temperament, random)));
}

/** Lets the computers move, two seconds apart, until they have nothing left to do. */
function leftAlone(before: Table) {
  const random = seededRandom("traders");
  const moves = [];
  let table = before;
  for (let now = 2000, move; (move = nextTraderMove(table, now, random)); now += 2000) {
    moves.push(move);
    table = playAll(table, [move], now);
  }
  return { table, moves };
}

test("a world has traders of every temperament", () => {
  expect(new Set(IDS.map(temperamentOf))).toEqual(new Set(TEMPERAMENTS));
});

test.each([
  ["fair", { turkey: 2 }, { coffee: 2 }, "accept"],
  ["fair", { turkey: 5 }, { coffee: 1 }, "accept"],
  ["fair", { turkey: 1 }, { coffee: 2 }, "reject"],
  ["fair", { corn: 9 }, { coffee: 1 }, "reject"],
  ["fair", { turkey: 5 }, { coffee: 6 }, "reject"],
  ["titForTat", { turkey: 2 }, { coffee: 2 }, "accept"],
  ["opportunist", { turkey: 4 }, { coffee: 4 }, "snatch"],
  ["opportunist", { turkey: 4 }, {}, "accept"],
] as const)("a trader who is %s, offered %o for %o, will always %s", (temperament, gives, asks, response) => {
  expect(new Set(answers(start(), offering("ana", FAIR, gives, asks), temperament))).toEqual(new Set([response]));
});

test("tit-for-tat snatches back, where a fair trader still pays", () => {
  const move = offering("ana", FAIR, { turkey: 2 }, { coffee: 2 });
  expect(new Set(answers(robbed(), move, "titForTat"))).toEqual(new Set(["snatch"]));
  expect(new Set(answers(robbed(), move, "fair"))).toEqual(new Set(["accept"]));
});

test("an opportunist snatches far less under shame and before a judge", () => {
  const move = offering("ana", FAIR, { turkey: 2 }, { coffee: 2 });
  const snatches = (round: number) =>
    answers(skipTo(start(), round), move, "opportunist").filter((one) => one === "snatch").length;
  expect(Math.min(snatches(4), snatches(5))).toBeGreaterThan(0);
  expect(snatches(1)).toBeGreaterThan(1.5 * Math.max(snatches(4), snatches(5)));
});

test("under forced trade an unwanted offer is left to lapse, and all but the fair snatch one that would rob them", () => {
  const forced = skipTo(start(), 3);
  expect(new Set(answers(forced, offering("ana", FAIR, { turkey: 1 }, { coffee: 3 }), "titForTat"))).toEqual(
    new Set([null]),
  );
  const swapped = deal(forced, offering("ana", FAIR, { turkey: 2 }, { coffee: 2 }), "accept");
  const robbery = offering("ana", FAIR, { coffee: 2 }, { turkey: 2 });
  expect(new Set(answers(swapped, robbery, "fair"))).toEqual(new Set([null]));
  expect(new Set(answers(swapped, robbery, "titForTat"))).toEqual(new Set(["snatch"]));
});

test("traders offer to the person, deal once with each other and press Done", () => {
  const { table } = leftAlone(start());
  expect(table.offers.map((offer) => offer.targetId)).toEqual(["ana", "ana"]);
  expect(table.players.map(({ trades, isDone }) => [trades, isDone])).toEqual([
    [0, false],
    [1, true],
    [1, true],
  ]);
});

test("no trader offers to a snatcher again, and an open offer to one is taken back", () => {
  const tempting = playAll(robbed(), [offering(ALSO_FAIR, "ana", { corn: 2 }, { turkey: 2 })]);
  expect(leftAlone(tempting).moves[0]).toMatchObject({ type: "cancel", clubId: ALSO_FAIR });
  const { moves } = leftAlone(playAll(robbed(), [{ type: "deadline" }]));
  const targets = moves.flatMap((move) => (move.type === "offer" ? [move.targetId] : []));
  expect(targets).toHaveLength(1);
  expect(targets).not.toContain("ana");
});

test("a snatcher who has paid in full since is made offers again in the next round", () => {
  const offersIn = (table: Table) => leftAlone(table).table.offers.filter(({ targetId }) => targetId === "ana").length;
  const repaid = deal(robbed(), offering("ana", FAIR, { turkey: 1 }, { coffee: 1 }), "accept");
  expect([skipTo(robbed(), 2), skipTo(repaid, 1, 2), skipTo(repaid, 2)].map(offersIn)).toEqual([0, 0, 2]);
});

describe("when a person has snatched from one trader and the other looks on", () => {
  function judging(round: number, temperament: Temperament) {
    const onlooker = IDS.findLast((id) => temperamentOf(id) === temperament) ?? "";
    const table = skipTo(dealtTable([sitter("ana"), sitter(FAIR, true), sitter(onlooker, true)]), round);
    const snatched = deal(table, offering(FAIR, "ana", { coffee: 2 }, { turkey: 2 }), "snatch");
    return leftAlone(playAll(snatched, [{ type: "deadline" }])).table;
  }

  test.each([
    ["fair", 2],
    ["titForTat", 1],
    ["opportunist", 2],
  ] as const)("one who is %s leaves the person with %i shame tokens", (temperament, count) => {
    expect(judging(4, temperament).players.map(({ shameTokens }) => shameTokens)).toEqual([count, 0, 0]);
  });

  test.each([
    ["fair", "convicted"],
    ["titForTat", "convicted"],
    ["opportunist", "suspended"],
  ] as const)("a judge who is %s has the person %s", (temperament, status) => {
    expect(judging(5, temperament).grievances).toMatchObject([{ culpritId: "ana", status }]);
  });
});

test("any three temperaments and a stand-in play all five rounds without a move refused", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const company = random.shuffle(IDS).slice(0, 2);
    const dealt = dealtTable([sitter("ana"), ...company.map((id) => sitter(id, true))]);
    let table = playAll(dealt, [{ type: "away", clubId: "ana", away: "dropped" }]);
    for (let now = 1500; table.phase !== "results"; now += 1500) {
      const due = isOverdue(table, now) ? "deadline" : hasExpiredOffers(table, now) && "force";
      const move = due ? { type: due } : nextTraderMove(table, now, random);
      if (move) table = playAll(table, [move], now);
      if (move) seen.add(move.type === "respond" ? move.response : move.type);
    }
    expect(table.players[0]).toMatchObject({ snatches: 0 });
    expect(table.players[0]?.bankedPoints).toBeGreaterThan(50);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["offer", "accept", "snatch", "shame", "accuse", "rule"]));
});
