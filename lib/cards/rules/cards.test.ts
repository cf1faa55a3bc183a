import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { TIERS, type Tier } from "@/lib/squad/rules/tiers";
import { fuse, juniorOf, ownCard, pulpOf, recycle, threeOf, type Card } from "./album";
import { PULP_A_PACK } from "./balance";
import { drawPack } from "./draw";
import { inventFace, ratingOf, storedFaceSchema, toStoredFace } from "./faces";
import { packsForSeason, priceAfter } from "./shop";

const squad = generateFirstSquad(seededRandom("cards"), "club");
const spares = (count: number, tier: Tier, playerId = "pau"): Card[] =>
  Array.from({ length: count }, (_, at) => ({ id: `${playerId}/${tier}/${at}`, kind: "spare", playerId, tier }));

test("a pack is five cards, rarest last, with one or two new faces, and every tenth has a Gold or better", () => {
  const random = seededRandom("packs");
  const packs = Array.from({ length: 500 }, (_, opened) => drawPack(random, { source: "shop", opened, squad }));
  for (const [opened, pack] of packs.entries()) {
    const tiers = pack.map(({ tier }) => tier);
    expect(tiers).toHaveLength(5);
    expect(tiers).toEqual(tiers.toSorted());
    expect([1, 2]).toContain(pack.filter(({ copyOf }) => !copyOf).length);
    expect(pack.filter(({ guaranteed }) => guaranteed).map(({ tier }) => tier >= 3)).toEqual(
      opened % 10 === 9 ? [true] : [],
    );
  }
  expect(packs.flat().filter(({ copyOf }) => copyOf).length / 2500).toBeGreaterThan(0.7);
});

test.each([
  [1, 55, 68, 0],
  [2, 64, 74, 0],
  [3, 71, 80, 50],
  [4, 78, 86, 100],
  [5, 84, 92, 150],
] as const)("a new face of tier %i is rated %i to %i, asks €%i, and survives storage", (tier, min, max, asks) => {
  const random = seededRandom("faces", tier);
  const faces = Array.from({ length: 150 }, (_, id) => inventFace(random, `${id}`, tier, squad));
  expect([Math.min(...faces.map(ratingOf)), Math.max(...faces.map(ratingOf))]).toEqual([min, max]);
  for (const face of faces) expect(storedFaceSchema.parse(toStoredFace(face))).toMatchObject({ ...face, tier, asks });
});

test("prices rise by half, and the league pays more packs for a higher place", () => {
  expect([0, 1, 2, 3].map(priceAfter)).toEqual([300, 450, 675, 1013]);
  expect([1, 2, 5, 6, 12].map(packsForSeason)).toEqual([3, 2, 2, 1, 1]);
});

test("a player's own card is the one that rises, wherever it is named, and only it needs a full bar", () => {
  const own = ownCard({ id: "pau", tier: 2 });
  expect(fuse([...spares(2, 2), own], 120)).toEqual({ rises: own, to: 3, spent: spares(2, 2) });
  expect(fuse([...spares(2, 2), own], 119)).toEqual({ problem: "barNotFull", missing: 1 });
  expect(fuse(spares(3, 2), 0)).toMatchObject({ to: 3 });
  expect(fuse(spares(3, 5), 9999)).toEqual({ problem: "topTier" });
  expect(threeOf([...spares(3, 2), own], 2)).toContain(own);
});

test("thirty Bronze make a pack, each tier counts treble, and the change is kept", () => {
  expect(recycle(spares(30, 1), 0)).toEqual({ packs: 1, pulp: 0 });
  expect(recycle(spares(29, 1), 0)).toEqual({ packs: 0, pulp: 29 });
  expect(TIERS.map((tier) => pulpOf(spares(1, tier)))).toEqual([1, 3, 9, 27, 81]);
  expect(recycle(spares(1, 5), 10)).toEqual({ packs: 3, pulp: 1 });
});

/** A club's cards and packs under the rules. No move gives gold, so a loop could gain only in these. */
class Hoard {
  own = squad.slice(0, 3).map(ownCard);
  loose: Card[] = [];
  packs = 0;
  pulp = 0;
  opened = 0;
  readonly random;

  constructor(seed: number) {
    this.random = seededRandom("hoard", seed);
  }

  /** All that could be turned into packs, in points. */
  get worth() {
    return pulpOf(this.loose) + this.pulp + this.packs * PULP_A_PACK;
  }

  open() {
    if (this.packs === 0) return;
    this.packs--;
    // Three players make for many more identical cards than twenty would.
    const pack = drawPack(this.random, { source: "shop", opened: this.opened++, squad: squad.slice(0, 3) });
    for (const [at, { tier, copyOf }] of pack.entries()) {
      const id = `${this.opened}/${at}`;
      this.loose.push({ id, tier, kind: copyOf ? "spare" : "face", playerId: copyOf?.id ?? id });
    }
  }

  fuse(pick: number) {
    const all = [...(pick % 2 ? this.own : []), ...this.loose];
    const { playerId, tier } = all[pick % all.length] ?? ownCard(squad[0]);
    const his = all.filter((card) => card.playerId === playerId);
    const fusion = fuse(threeOf(his, tier) ?? all.slice(0, 3), Infinity);
    if (fusion.problem) return;
    const rise = (card: Card) => (card === fusion.rises ? { ...card, tier: fusion.to } : card);
    [this.own, this.loose] = [this.own.map(rise), this.loose.filter((card) => !fusion.spent.includes(card)).map(rise)];
  }

  recycle(count: number) {
    const { packs, pulp } = recycle(this.loose.splice(0, count), this.pulp);
    [this.packs, this.pulp] = [this.packs + packs, pulp];
  }

  /** One of the three goes, and his spares pass to the junior. */
  release(pick: number) {
    const [leaver, junior] = [squad[pick % 3].id, juniorOf(squad.slice(0, 3)).id];
    this.loose = this.loose.map((card) => (card.playerId === leaver ? { ...card, playerId: junior } : card));
  }
}

test("no loop of buying, opening, fusing, recycling and releasing gains: only a draw adds worth, and draws lose", () => {
  const moves = fc.array(fc.tuple(fc.constantFrom("open", "fuse", "recycle", "release"), fc.nat(11)), {
    minLength: 20,
    maxLength: 200,
    size: "max",
  });
  const property = fc.property(fc.nat(), fc.integer({ min: 100, max: 200 }), moves, (seed, bought, strategy) => {
    const hoard = Object.assign(new Hoard(seed), { packs: bought });
    for (const [move, pick] of strategy) {
      const before = hoard.worth;
      hoard[move](pick);
      if (move !== "open") expect(hoard.worth).toBeLessThanOrEqual(before);
    }
    // Whatever it did first, feeding everything back runs dry.
    while (hoard.worth >= PULP_A_PACK && hoard.opened < 3 * bought) {
      hoard.recycle(Infinity);
      hoard.open();
    }
    expect(hoard.worth).toBeLessThan(PULP_A_PACK);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
