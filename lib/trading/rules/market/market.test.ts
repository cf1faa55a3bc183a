import fc from "fast-check";
import { expect, test } from "vitest";
import { handshakeDeal, sealedDeal } from "./deal";
import { reputationFrom } from "./reputation";

const terms = (giveAmount: number, askAmount: number) =>
  ({ form: "handshake", gives: "corn", giveAmount, asks: "coffee", askAmount }) as const;
const amount = fc.integer({ min: 1, max: 1_000_000 });
const kept = (value: number) => ({ outcome: "honoured", count: 1, value }) as const;
const snatched = (value: number) => ({ outcome: "snatched", count: 1, value }) as const;

test.each([
  ["both hold enough", 400, 200, { delivered: 400, paid: 200, culprit: null, loss: 0 }],
  ["the offerer has a quarter", 100, 900, { delivered: 100, paid: 200, culprit: "offerer", loss: 150 }],
  ["the taker has half", 900, 100, { delivered: 400, paid: 100, culprit: "taker", loss: 200 }],
  ["both have half", 200, 100, { delivered: 200, paid: 100, culprit: null, loss: 0 }],
])("in a handshake of 400 for 200 where %s, each hands over what he can", (_case, offerer, taker, deal) => {
  expect(handshakeDeal(terms(400, 200), "accept", { offerer, taker })).toMatchObject(deal);
});

test("nobody can claim to have lost more than they handed over", () => {
  const answer = fc.constantFrom("accept" as const, "snatch" as const);
  const property = fc.property(amount, amount, amount, amount, answer, (gives, asks, offerer, taker, given) => {
    const { culprit, loss, paid, delivered } = handshakeDeal(terms(gives, asks), given, { offerer, taker });
    expect(loss).toBeLessThanOrEqual(culprit === "offerer" ? paid : delivered);
    expect(loss > 0).toBe(culprit !== null);
  });
  fc.assert(property, { seed: 7 });
});

test("taken in any parts, a sealed offer fetches at least its price and costs exactly its fee", () => {
  const parts = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 20 });
  const property = fc.property(parts, amount, fc.nat(300), (amounts, asks, fee) => {
    const whole = amounts.reduce((sum, part) => sum + part);
    let [left, feeLeft, fetched] = [whole, fee, 0];
    for (const part of amounts) {
      const deal = sealedDeal({ ...terms(whole, asks), left, feeLeft }, part);
      [left, feeLeft, fetched] = [left - part, feeLeft - deal.fee, fetched + deal.paid];
      expect(feeLeft).toBeGreaterThanOrEqual(0);
    }
    expect([feeLeft, fetched >= asks]).toEqual([0, true]);
  });
  fc.assert(property, { seed: 7 });
});

test("a new club has a good name, and the fee climbs from 10% to 30% only through a bad one", () => {
  const after = (value: number) => reputationFrom([snatched(value)]);
  expect(reputationFrom([])).toMatchObject({ score: 60, name: "good", feePercent: 10 });
  expect(after(100)).toMatchObject({ score: 43, name: "doubtful", feePercent: 10 });
  expect(after(400)).toMatchObject({ score: 33, name: "bad", feePercent: 15 });
  expect(after(1_000_000)).toMatchObject({ name: "bad", feePercent: 30 });
});

test("many partners count for more than one, and one friend alone can't make a club trusted", () => {
  expect(reputationFrom([kept(400), kept(400)]).score).toBeGreaterThan(reputationFrom([kept(800)]).score);
  expect(reputationFrom([kept(1e9)]).name).toBe("good");
  expect(reputationFrom([kept(2500), kept(2500)]).name).toBe("trusted");
});
