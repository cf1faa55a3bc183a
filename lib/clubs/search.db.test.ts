import { expect, test } from "vitest";
import { foundAlliance } from "@/test/alliance";
import { addPlainClubs } from "@/test/plain-clubs";
import { useWorld } from "@/test/world";
import { FEW_NAMES } from "./rules/search";

const world = useWorld({ withoutCareers: true });

test("searches list the same first matches whether few names hold the text or most", async () => {
  const [asker, short, prefixed] = [
    await world.club("Zoe"),
    await world.club("Pla"),
    await world.club("Lavinia United"),
  ];
  await foundAlliance(asker);
  const firstTwo = async (search: string) => {
    const ask = (name: string) => asker.ask(name, { search });
    const clubs = async (name: string) => (await ask(name)).clubs.map(({ club }) => club.id);
    const lists = [
      await clubs("market.clubs"),
      await clubs("mail.findClubs"),
      await clubs("alliance.candidates").then((ids) => ids.slice(0, 2).sort()),
      (await ask("ground.directory")).grounds.map(({ club }) => club.id).sort(),
      (await ask("map.search")).places.map(({ id }) => id),
    ];
    return lists.map((ids) => ids.slice(0, 2));
  };
  const few = await firstTwo("LA");
  expect(few.at(-1)).toEqual([prefixed.clubId, short.clubId]);
  expect(few.map((ids) => ids.length)).toEqual([2, 2, 2, 2, 2]);
  await addPlainClubs(world, FEW_NAMES);
  expect(await firstTwo("LA")).toEqual(few);
  expect((await firstTwo("zq")).flat()).toEqual([]);
});
