import { expect, test } from "vitest";
import { loadWarehouse } from "@/lib/ground";
import { reader } from "@/lib/platform/context";
import { DAY } from "@/lib/platform/rules/time";
import { race } from "@/test/alliance";
import { shareAHome } from "@/test/fair-play";
import { setStock } from "@/test/ground";
import { sealed } from "@/test/market";
import { seatThree } from "@/test/tables";
import { useWorld } from "@/test/world";
import { sameHousehold } from "./members";

const world = useWorld({ withoutCareers: true });
const together = (one, other) => sameHousehold(reader(world.runtime), one.clubId, other.clubId);

test("a household needs each member's word, holds four, and takes a week to leave", { tags: "race" }, async () => {
  const people = [];
  for (const name of ["Ana", "Brú", "Cesc", "Dani", "Eva"]) people.push(await world.club(name));
  const [ana, bru, cesc, dani, eva] = people;
  await ana.do("household.invite", { clubName: " bru " });
  await expect(ana.do("household.confirm", { clubId: bru.clubId })).rejects.toMatchObject({ status: 404 });
  expect([await together(ana, bru), (await bru.ask("household.mine")).invitedBy]).toMatchObject([
    false,
    [{ name: "Ana" }],
  ]);
  await bru.do("household.confirm", { clubId: ana.clubId });
  await shareAHome(bru, cesc);
  expect([await together(ana, cesc), await together(ana, ana), await together(ana, dani)]).toEqual([
    true,
    false,
    false,
  ]);

  for (const clubName of ["Dani", "Eva"]) await ana.do("household.invite", { clubName });
  const lastPlace = [dani, eva].map((one) => one.do("household.confirm", { clubId: ana.clubId }));
  expect(await race(lastPlace)).toEqual(["fairPlay.householdFull", "ok"]);

  await cesc.do("household.setLeaving", { leaving: true });
  world.pass(7 * DAY - 1);
  expect(await together(ana, cesc)).toBe(true);
  world.pass(1);
  expect([await together(ana, cesc), await together(ana, bru), (await cesc.ask("household.mine")).members]).toEqual([
    false,
    true,
    [],
  ]);
});

test("housemates give each other an hour's production a day, and win no prize at one table", async () => {
  const [ana, bru, cesc] = [await world.club(), await world.club(), await world.club()];
  await shareAHome(ana, bru);
  const hour = Math.floor(
    Object.values((await loadWarehouse(world.db, ana.clubId)).hourly).reduce((sum, one) => sum + one),
  );
  await setStock(world, ana, { corn: 0 });
  const gift = (from, amount: number) => sealed(from, { giveAmount: amount + 10, askAmount: 10 });
  await ana.do("market.accept", await gift(bru, hour));
  const refusal = { code: "market.giftCap", params: { hoursOfProduction: 1, hours: 24 } };
  await expect(ana.do("market.accept", await gift(bru, 5))).rejects.toMatchObject(refusal);
  await ana.do("market.accept", await gift(cesc, hour + 5));

  const { tableId, skipTo } = await seatThree(world, { known: [ana, bru, cesc], isPrivate: false });
  await skipTo();
  await world.runJobs();
  expect(await ana.ask("table.results", { tableId })).toMatchObject({ prize: null, withheld: "household" });
  expect((await cesc.ask("table.results", { tableId })).prize).toBeGreaterThan(0);
  expect(await ana.ask("table.mine")).toMatchObject({ nextPrizeAt: null });
});
