import { expect, test } from "vitest";
import { defineHandler } from "@/lib/platform";
import { useWorld } from "@/test/world";
import { clubFounded } from "./establish";

const objection = defineHandler(clubFounded, async ({ db }, { clubId }) => {
  if (await db.club.count({ where: { id: clubId, name: "Doomed" } })) throw new Error("objection");
});
const world = useWorld({ extra: { handlers: [objection] } });

test("the defaults found the very club that they showed", async () => {
  const account = await world.account();
  const { clubId, clubName, ...shown } = await account.ask("club.defaults");
  expect(await account.do("club.found", { clubName, managerName: shown.managerName })).toEqual({ id: clubId });
  expect(await world.as({ clubId }).ask("club.mine")).toEqual({
    ...shown,
    id: clubId,
    name: clubName,
    isComputer: false,
    showsGoals: true,
  });
});

test("a default name that someone has taken gives way to a free one", async () => {
  const account = await world.account();
  const { clubName } = await account.ask("club.defaults");
  await world.club(clubName);
  expect(await account.ask("club.nameFree", { clubName })).toEqual({ free: false });
  expect(await account.ask("club.nameFree", await account.ask("club.defaults"))).toEqual({ free: true });
});

test("an account founds one club, however many requests it sends at once", { tags: "race" }, async () => {
  const account = await world.account();
  const outcomes = await Promise.allSettled(
    ["One", "Two", "Three"].map((clubName) => account.do("club.found", { managerName: "Coach", clubName })),
  );
  expect(outcomes.filter(({ reason }) => reason?.code === "club.alreadyFounded")).toHaveLength(2);
  expect(await world.db.club.count()).toBe(1);
});

test("of two clubs founded at once under one name, the second is told that it is taken", { tags: "race" }, async () => {
  const accounts = [await world.account(), await world.account()];
  const outcomes = await Promise.allSettled(
    accounts.map((account) => account.do("club.found", { managerName: "Coach", clubName: "UE Sants" })),
  );
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["club.nameTaken", undefined]);
});

test("a handler that fails undoes the founding and what earlier handlers gave", async () => {
  await expect(world.club("Doomed")).rejects.toThrow("objection");
  expect([await world.db.club.count(), await world.db.ledgerEntry.count()]).toEqual([0, 0]);
});
