import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { transact } from "@/lib/platform";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { cardOf, giveFace, giveSpares } from "@/test/cards";
import { setLevels, setStock } from "@/test/ground";
import { useWorld, type Person } from "@/test/world";
import { grantPacks } from ".";

const world = useWorld({ withoutCareers: true });

const firstPackOf = async (person: Person) => ({ packId: (await person.ask("cards.packs")).packs[0].id });
const everything = (person: Person) =>
  Promise.all([person.ask("cards.album"), person.ask("cards.packs"), person.ask("ground.stock")]);
const twenty = <Result>(act: (turn: number) => Promise<Result>) => Array.from({ length: 20 }, (_, turn) => act(turn));
const successes = async (acts: Promise<unknown>[]) =>
  (await Promise.allSettled(acts)).filter(({ status }) => status === "fulfilled").length;

test("twenty openings of one pack at once give one set of cards, which a restart keeps", { tags: "race" }, async () => {
  const ana = await world.club();
  const pack = await firstPackOf(ana);
  const [first, ...others] = await Promise.all(twenty(() => ana.do("cards.openPack", pack)));
  expect(others).toEqual(Array(19).fill(first));
  const stored = await world.db.card.findMany();
  expect(stored.map(({ id }) => id).sort()).toEqual(first.cards.map(({ id }) => id).sort());
  expect(stored).toHaveLength(5);

  await world.restart();
  expect(await ana.ask("cards.packs")).toMatchObject({ packs: [first], untilGuarantee: 9 });
  await ana.do("cards.putAway", pack);
  expect(await ana.ask("cards.packs")).toMatchObject({ waiting: 0 });
  expect(await ana.do("cards.openPack", pack)).toEqual(first);
  world.pass(32 * DAY);
  await world.runJobs();
  expect([await world.db.pack.count(), await world.db.card.count()]).toEqual([0, 5]);
});

test("of twenty at once, one purchase gets the gold and one command gets the cards", { tags: "race" }, async () => {
  const ana = await world.club();
  await setStock(world, ana, { gold: 300 });
  expect(await successes(twenty(() => ana.do("cards.buyPack")))).toBe(1);
  expect(await everything(ana)).toMatchObject([{}, { waiting: 2 }, { gold: 0 }]);

  await setLevels(world, ana, { fanzone: 1 });
  const cardIds = await giveSpares(world, ana, (await ana.ask("cards.album")).players[0].playerId, 1, 3);
  expect(await successes(twenty((turn) => ana.do(turn % 2 ? "cards.fuse" : "cards.recycle", { cardIds })))).toBe(1);
  const { pulp } = await ana.ask("cards.album");
  expect(pulp + 3 * (await world.db.card.count({ where: { tier: 2 } }))).toBe(3);
});

test("the welcome pack and three drills make a first fusion, which feeds consolidation and no base", async () => {
  const ana = await world.club();
  const { cards } = await ana.do("cards.openPack", await firstPackOf(ana));
  const copies = cards.filter(({ guaranteed }) => guaranteed);
  const [{ playerId }] = copies;
  const cardIds = [...copies.map(({ id }) => id), playerId];
  const star = async () => (await ana.ask("squad.players")).players.find(({ id }) => id === playerId);
  const progress = async () => Object.values((await star()).life.work).reduce((sum, work) => sum + work.progress, 0);
  const { attributes } = await star();

  await setLevels(world, ana, { gym: 1 });
  for (const missing of [30, 20, 10]) {
    await expect(ana.do("cards.fuse", { cardIds })).rejects.toMatchObject({
      code: "cards.barNotFull",
      params: { missing },
    });
    expect(await progress()).toBe(0);
    await ana.do("ground.startActivity", { playerId, activity: "train" });
    world.pass(30 * MINUTE);
    await world.runJobs();
  }
  const fromTheBar = await progress();
  expect(fromTheBar).toBeGreaterThan(0);
  expect(await ana.do("cards.fuse", { cardIds })).toEqual({ cardId: playerId, tier: 2 });
  expect(await progress()).toBeGreaterThan(fromTheBar);
  expect(await star()).toMatchObject({ tier: 2, attributes });
  expect(await world.db.card.count()).toBe(3);
  const wearing = expect.arrayContaining([expect.objectContaining({ id: playerId, tier: 2 })]);
  expect((await ana.ask("ground.footballers")).footballers).toEqual(wearing);
  expect((await ana.ask("ground.visit", { clubId: ana.clubId })).footballers).toEqual(wearing);
});

test("each refusal gives its reason, and nothing is lost", async () => {
  const [ana, ben] = [await world.club(), await world.club()];
  const [{ playerId, firstName, lastName }, other] = (await ana.ask("cards.album")).players;
  const [one, two] = await giveSpares(world, ana, playerId, 1, 2);
  const [[silver], [stranger]] = [
    await giveSpares(world, ana, playerId, 2, 1),
    await giveSpares(world, ana, other.playerId, 1, 1),
  ];
  const [legends, face] = [await giveSpares(world, ana, playerId, 5, 3), await giveFace(world, ana, 1)];
  const bens = await giveFace(world, ben, 1);
  await expect(ana.do("cards.recycle", { cardIds: [one] })).rejects.toMatchObject({ code: "cards.noFanzone" });
  await setLevels(world, ana, { fanzone: 1 });
  await setStock(world, ana, { gold: 299 });
  const before = await everything(ana);

  for (const [name, input, refusal] of [
    ["cards.fuse", { cardIds: [one, two, stranger] }, { code: "cards.unlikeCards" }],
    ["cards.fuse", { cardIds: [one, two, silver] }, { code: "cards.unlikeCards" }],
    ["cards.fuse", { cardIds: [one, two, face] }, { code: "cards.unlikeCards" }],
    ["cards.fuse", { cardIds: [one, two, one] }, { code: "cards.cardTwice" }],
    ["cards.fuse", { cardIds: legends }, { code: "cards.topTier" }],
    ["cards.fuse", { cardIds: [one, two] }, { status: 400, params: { field: "cardIds" } }],
    ["cards.recycle", { cardIds: [one, one] }, { code: "cards.cardTwice" }],
    [
      "cards.recycle",
      { cardIds: [one, playerId] },
      { code: "cards.ownCard", params: { player: `${firstName} ${lastName}` } },
    ],
    ["cards.recycle", { cardIds: [one, bens] }, { code: "cards.unknownCard" }],
    ["cards.buyPack", {}, { code: "ground.short", params: { resource: "gold", missing: 1 } }],
    ["cards.openPack", await firstPackOf(ben), { code: "cards.unknownPack" }],
    ["cards.putAway", await firstPackOf(ana), { code: "cards.stillSealed" }],
    ["cards.invite", { cardId: one }, { code: "cards.unknownFace" }],
    ["cards.invite", { cardId: bens }, { code: "cards.unknownFace" }],
  ] as const)
    await expect(ana.do(name, input)).rejects.toMatchObject(refusal);
  expect(await everything(ana)).toEqual(before);

  await giveSpares(world, ana, playerId, 1, 988);
  await expect(ana.do("cards.openPack", await firstPackOf(ana))).rejects.toMatchObject({ code: "cards.albumFull" });
  await ana.do("cards.recycle", { cardIds: [face] });
  expect((await ana.do("cards.openPack", await firstPackOf(ana))).cards).toHaveLength(5);
});

test("packs come from gold at a price that rises until the next day, from recycling and from rewards", async () => {
  const ana = await world.club();
  await setStock(world, ana, { gold: 2000 });
  const buy = async () => (await ana.do("cards.buyPack")).paid;
  expect([await buy(), await buy(), await buy()]).toEqual([300, 450, 675]);
  world.pass((await ana.ask("cards.packs")).priceFallsAt - world.now);
  expect(await buy()).toBe(300);

  await setLevels(world, ana, { fanzone: 1 });
  const cardIds = await giveSpares(world, ana, (await ana.ask("cards.album")).players[0].playerId, 1, 29);
  expect(await ana.do("cards.recycle", { cardIds })).toEqual({ packs: 0, pulp: 29 });
  expect(await ana.do("cards.recycle", { cardIds: [await giveFace(world, ana, 2)] })).toEqual({ packs: 1, pulp: 2 });
  const grants = [ana, { clubId: "gone" }].map(({ clubId }) => ({ clubId, count: 4 }));
  await transact(world.runtime, [], (context) => grantPacks(context, "ladder", grants));

  const { packs } = await ana.ask("cards.packs");
  expect(packs).toHaveLength(10);
  const promised = [];
  for (const { id: packId } of packs)
    promised.push((await ana.do("cards.openPack", { packId })).cards.some((card) => card.guaranteed && card.tier >= 3));
  expect(promised).toEqual([...Array(9).fill(false), true]);
});

test("a leaver's spare cards become the youngest player's, and a full squad takes no new face", async () => {
  const ana = await world.club();
  const [junior, leaver] = (await ana.ask("cards.album")).players;
  await world.db.player.update({ where: { id: junior.playerId }, data: { age: 17 } });
  const [id] = await giveSpares(world, ana, leaver.playerId, 3, 1);
  await ana.do("squad.releasePlayer", { playerId: leaver.playerId });
  expect((await cardOf(ana, junior.playerId)).cards).toMatchObject([{ kind: "own" }, { id, tier: 3 }]);
  expect((await ana.ask("inbox.list")).notices).toMatchObject([{ kind: "sparesHandedDown", params: { count: 1 } }]);

  for (let size = 19; size < 32; size++) await ana.do("cards.invite", { cardId: await giveFace(world, ana, 1) });
  const cardId = await giveFace(world, ana, 1);
  await expect(ana.do("cards.invite", { cardId })).rejects.toMatchObject({ code: "cards.squadFull" });
  expect((await ana.ask("cards.album")).faces).toMatchObject([{ playerId: cardId }]);
});

test("the migration gives a welcome pack to a person's club that was founded before there were packs", async () => {
  const [ana, computer] = [await world.club(), await world.club()];
  await world.db.club.update({ where: { id: computer.clubId }, data: { accountId: null } });
  await world.db.pack.deleteMany();
  const migration = readFileSync("prisma/migrations/20261225184642_cards/migration.sql", "utf8");
  await world.db.$executeRawUnsafe(migration.slice(migration.indexOf('INSERT INTO "Pack"')));
  expect(await world.db.pack.findMany()).toMatchObject([{ clubId: ana.clubId, source: "welcome" }]);
  expect((await ana.do("cards.openPack", await firstPackOf(ana))).cards).toHaveLength(5);
});
