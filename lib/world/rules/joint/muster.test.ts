import { expect, test } from "vitest";
import { kindsIn, troopsFrom } from "../supporters/troops";
import { defendersIn } from "./muster";

test("help is made of the kinds that defend better than they attack", () => {
  expect(kindsIn(defendersIn(troopsFrom(() => 10)))).toEqual(["stewards", "oldGuard", "minibusMob"]);
});
