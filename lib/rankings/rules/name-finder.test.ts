import fc from "fast-check";
import { expect, test } from "vitest";
import { nameFinder } from "./name-finder";

test("it finds what looking through each entry's names would, once each and in order", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "b", "ç", " "), maxLength: 4 });
  const property = fc.property(fc.array(fc.tuple(name, name)), name, (entries, text) => {
    const holding = entries.filter((names) => names.some((one) => one.includes(text)));
    expect(nameFinder(entries, (names) => names)(text)).toEqual(holding);
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});
