import { expect, test } from "vitest";
import { MATCHDAYS } from "@/lib/career/rules/balance";
import { cardOf, giveFace, giveSpares } from "@/test/cards";
import { jumpTo, playWeek } from "@/test/career";
import { useWorld } from "@/test/world";

const world = useWorld();

test("a star is registered only within the budget and the signings, and his contract outlasts the summer", async () => {
  const ana = await world.club();
  const invite = async (tier: 1 | 5) => ana.do("cards.invite", { cardId: await giveFace(world, ana, tier) });
  const [star, second, plain] = [await invite(5), await invite(5), await invite(1)];
  expect(await cardOf(ana, star.playerId)).toMatchObject({ tier: 5, onTrial: true, experience: 900 });
  const { records } = await world.db.books.findUniqueOrThrow({ where: { clubId: ana.clubId } });
  const { budget } = await ana.ask("books.overview");
  const grant = { ...records.grant, base: records.grant.base - budget.left + 299 };
  await world.db.books.update({ where: { clubId: ana.clubId }, data: { records: { ...records, grant } } });

  await ana.do("squad.registerPlayer", star);
  const refusal = { code: "books.cannotAfford", params: { asks: 150, room: 149 } };
  await expect(ana.do("squad.registerPlayer", second)).rejects.toMatchObject(refusal);
  await expect(ana.do("books.setPayer", { ...star, payer: "nobody" })).rejects.toMatchObject({
    code: "books.underContract",
  });
  expect(await ana.ask("squad.players")).toMatchObject({ signingsLeft: 4 });
  await world.db.$executeRaw`UPDATE "Squad" SET habits = habits || '{"signingsLeft": 0}'`;
  await expect(ana.do("squad.registerPlayer", plain)).rejects.toMatchObject({ code: "squad.noSigningsLeft" });

  // The season's last match gives experience and packs, and the summer takes the trialists.
  const [spare] = await giveSpares(world, ana, second.playerId, 2, 1);
  await jumpTo(world, ana, MATCHDAYS, 9);
  const before = (await ana.ask("cards.album")).players;
  const matchId = await playWeek(ana);
  const appearances = await world.db.appearance.findMany({ where: { matchId } });
  expect(appearances.length).toBeGreaterThanOrEqual(11);
  for (const { playerId, experience } of (await ana.ask("cards.album")).players) {
    const minutes = appearances.find((played) => played.playerId === playerId)?.minutes ?? 0;
    const had = before.find((player) => player.playerId === playerId)?.experience ?? 0;
    expect(experience - had).toBe(Math.min(5, Math.ceil(minutes / 18)));
  }
  const { teams, side } = await ana.ask("match.state", { matchId });
  expect(teams[side].players).toContainEqual(expect.objectContaining({ id: star.playerId, tier: 5 }));
  expect((await ana.ask("cards.packs")).packs.map(({ source }) => source).sort()).toEqual(["season", "welcome"]);

  const { season } = await ana.ask("career.league");
  while ((await ana.ask("career.league")).season === season) {
    await ana.do("scene.skip");
    await ana.do("career.continue");
  }
  expect(await cardOf(ana, second.playerId)).toBeUndefined();
  const [youngest] = (await ana.ask("squad.players")).players.map(({ age }) => age).sort((one, other) => one - other);
  expect(await world.db.card.findUnique({ where: { id: spare } }).player()).toMatchObject({ age: youngest });
  expect((await ana.ask("books.overview")).compensations).toContainEqual(
    expect.objectContaining({ ...star, amount: 150, payer: "budget", isUnderContract: true }),
  );
});
