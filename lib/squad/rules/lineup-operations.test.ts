import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { FORMATIONS } from "./formations";
import { generateFirstSquad } from "./generate-squad";
import { pickLineup } from "./pick-lineup";
import { changeFormation, repickLineup, restrictLineup, swapPlayers, toggleBench } from "./lineup-operations";
import { eligible, objectionToLineup } from "./selection";

const players = eligible(generateFirstSquad(seededRandom(1), "club"));
const ids = players.map(({ id }) => id);
const lineup = pickLineup(players, { formation: "4-4-2" });
const positionOf = (playerId?: string) => players.find(({ id }) => id === playerId)?.position;

test.each(FORMATIONS)("picking a %s puts one keeper in goal and the other on the bench", (formation) => {
  const picked = pickLineup(players, { formation });
  expect([positionOf(picked.eleven[0]), positionOf(picked.bench[0])]).toEqual(["GK", "GK"]);
  expect(objectionToLineup(picked, players)).toBeUndefined();
});

test("a squad with no keeper still fields eleven", () => {
  expect(new Set(pickLineup(players.filter(({ position }) => position !== "GK")).eleven).size).toBe(11);
});

test("a substitute takes the place and the armband of the man he replaces", () => {
  const [captain, substitute = ""] = [lineup.duties.captain, lineup.bench[1]];
  const changed = swapPlayers(lineup, substitute, captain);
  expect(changed.eleven.indexOf(substitute)).toBe(lineup.eleven.indexOf(captain));
  expect([changed.bench[1], changed.duties.captain]).toEqual([captain, substitute]);
});

test("two starters who change places keep their duties", () => {
  const other = lineup.eleven.find((id) => id !== lineup.duties.captain) ?? "";
  expect(swapPlayers(lineup, lineup.duties.captain, other).duties).toEqual(lineup.duties);
});

test("a new formation keeps the same eleven, and the place of a man sent off is the striker's", () => {
  const sentOff = lineup.eleven.slice(2, 3);
  const changed = changeFormation(lineup, "5-4-1", players, sentOff);
  expect([...changed.eleven].sort()).toEqual([...lineup.eleven].sort());
  expect([changed.eleven[0], changed.eleven[10]]).toEqual([lineup.eleven[0], sentOff[0]]);
});

test("picking again undoes a bad swap, but never brings back or replaces a man who is out", () => {
  const [keeper = "", sentOff = ""] = lineup.eleven;
  const muddled = swapPlayers(lineup, keeper, lineup.bench[3] ?? "");
  expect([...repickLineup(muddled, players).eleven].sort()).toEqual([...lineup.eleven].sort());
  const short = repickLineup(muddled, players, [sentOff, keeper]);
  expect([short.eleven[1], short.eleven.includes(keeper)]).toEqual([sentOff, false]);
  expect(Object.values(short.duties)).not.toContain(sentOff);
});

test("no run of operations leads to an illegal line-up", () => {
  const id = fc.constantFrom(...ids);
  const step = fc.tuple(id, id, id, fc.constantFrom(...FORMATIONS));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const result = steps.reduce(
        (current, [one, other, seated, formation]) =>
          changeFormation(toggleBench(swapPlayers(current, one, other), seated), formation, players),
        lineup,
      );
      expect(result.eleven).toHaveLength(11);
      expect(objectionToLineup(result, players)).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test("a line-up cut down to any list is legal, uses all of it, and leaves the starters it can in place", () => {
  fc.assert(
    fc.property(fc.subarray(players, { minLength: 11 }), (called) => {
      const list = called.map(({ id }) => id);
      const result = restrictLineup(lineup, called);
      expect(objectionToLineup(result, players, list)).toBeUndefined();
      expect([result.eleven.length, result.bench.length]).toEqual([11, list.length - 11]);
      expect(lineup.eleven.filter((id, slot) => list.includes(id) && result.eleven[slot] !== id)).toEqual([]);
    }),
    { seed: 1 },
  );
});
