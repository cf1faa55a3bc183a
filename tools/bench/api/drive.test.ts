import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { Refusal } from "./browser";
import { climb, Driver, highestHeld, type Step } from "./drive";

test.each([
  [250, [150, 188, 235, 294, 264], 235],
  [40, [150, 75, 37, 56, 46], 37],
  [0, [150, 75, 37, 18, 9], 0],
])("the search closes in on a game that can take %i a second", async (most, tried, highest) => {
  const steps = await climb(150, 5, async (rate) => ({ rate, held: rate <= most }) as Step);
  expect([steps.map(({ rate }) => rate), highestHeld(steps)]).toEqual([tried, highest]);
});

test.each([
  [new Refusal("ground.storeFull"), { refused: 10, errors: 0 }],
  [new Error("500"), { refused: 0, errors: 10 }],
])("a rate is not held by answering quickly with %s", async (thrown, counts) => {
  const errands = [
    { name: "good", share: 9, run: async () => undefined },
    { name: "bad", share: 1, run: () => Promise.reject(thrown) },
  ];
  const driver = new Driver(seededRandom("drive"));
  expect(await driver.step(errands, 100_000, 0.001)).toMatchObject({ done: 90, ...counts, held: false });
  expect(driver.troubles).toEqual({ [`bad: ${thrown.message}`]: 10 });
});
