import fc from "fast-check";
import { expect, test } from "vitest";
import { amend } from "./amend";

const rankAmong = (scores, score) => scores.filter((other) => other > score).length + 1;
const club = fc.record({ stored: fc.option(fc.nat(6)), gain: fc.oneof(fc.constant(0), fc.nat(6)) });

test("a stored ranking and its amendments give the ranking that sorting everyone would", () => {
  fc.assert(
    fc.property(fc.array(club, { maxLength: 30 }), (drawn) => {
      const clubs = drawn.map((one, index) => ({ ...one, id: String(index), score: (one.stored ?? 0) + one.gain }));
      const before = clubs.filter(({ stored }) => stored !== null).sort((a, b) => b.stored - a.stored);
      const scores = before.map(({ stored }) => stored);
      const lines = before.map(({ id, stored }, index) => ({
        id,
        score: stored,
        earlierRank: 1,
        position: index + 1,
        rank: rankAmong(scores, stored),
      }));
      const risers = clubs
        .filter(({ gain }) => gain > 0)
        .sort((a, b) => b.score - a.score)
        .map(({ id, score }) => {
          return { id, score, above: rankAmong(scores, score) - 1, was: lines.find((line) => line.id === id) ?? null };
        });
      const newcomerIds = clubs.filter(({ stored, gain }) => stored === null && gain === 0).map(({ id }) => id);

      const { total, placings, moved } = amend({ size: lines.length, risers, newcomerIds });
      const others = lines.filter(({ id }) => !risers.some((riser) => riser.id === id));
      const ranked = [...risers, ...others].sort((a, b) => b.score - a.score);
      const now = ranked.map(({ score }) => score);
      expect(total).toBe(clubs.length);
      expect([...placings, ...others.map(moved)].sort((a, b) => a.position - b.position)).toMatchObject(
        [
          ...ranked.map(({ id, score }) => ({ id, score, rank: rankAmong(now, score) })),
          ...newcomerIds.map((id) => ({ id, rank: null })),
        ].map((placing, index) => ({ ...placing, position: index + 1 })),
      );
      for (const line of others) expect(moved(line).position - line.position).toBeLessThanOrEqual(risers.length);
    }),
    { seed: 11, numRuns: 300 },
  );
});
