import { expect, test } from "vitest";
import { loadBadge } from "@/lib/clubs";
import { useWorld } from "@/test/world";

const world = useWorld({ settings: { COMPUTER_CLUBS: "3" } });
const clubs = () => world.db.club.findMany({ orderBy: { id: "asc" } });

test("a new world has its computer clubs, labelled as such, and a restart adds none", async () => {
  const before = await clubs();
  await world.restart();
  expect(await clubs()).toEqual(before);
  expect(await Promise.all(before.map(({ id }) => loadBadge(world.db, id)))).toMatchObject(
    Array(3).fill({ isComputer: true }),
  );
});

test("a higher setting adds the difference, even when two processes start together", { tags: "race" }, async () => {
  await Promise.all([world.start({ COMPUTER_CLUBS: "6" }), world.start({ COMPUTER_CLUBS: "6" })]);
  expect(await clubs()).toHaveLength(6);
});
