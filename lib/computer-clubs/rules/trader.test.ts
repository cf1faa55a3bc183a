import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import type { LaterMove } from "@/lib/trading/rules/tables/play";
import type { Table } from "@/lib/trading/rules/tables/state";
import { dealtTable, offering, playAll, sitter } from "@/test/table-rules";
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

test("an opportunist snatches far more often in the last half", () => {
  const move = offering("ana", FAIR, { turkey: 2 }, { coffee: 2 });
  const snatches = (table: Table) => answers(table, move, "opportunist").filter((one) => one === "snatch").length;
  expect(snatches(start())).toBeGreaterThan(0);
  expect(snatches(playAll(start(), [{ type: "deadline" }]))).toBeGreaterThan(2 * snatches(start()));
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
