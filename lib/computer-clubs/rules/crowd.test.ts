import { expect, test } from "vitest";
import { upkeepOf } from "@/lib/world/rules/supporters/troops";
import { crowdWanted } from "./crowd";

test("a rival that arms for the arena wants more Drummers, and can still feed everyone", () => {
  const hourly = { gold: 2000, turkey: 2000, coffee: 200, corn: 200 };
  const wanted = (isArming) => crowdWanted("rowdy", { hourly, good: "turkey", worldAge: 0, isRival: true, isArming });
  expect(wanted(false).drummers).toBeLessThan(200);
  expect(wanted(true)).toEqual({ ...wanted(false), drummers: 400 });
  expect(upkeepOf(wanted(true))).toBeLessThan(hourly.turkey);
});
