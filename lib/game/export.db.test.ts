import { expect, test } from "vitest";
import { callApi } from "@/test/http";
import { sealed } from "@/test/market";
import { useWorld } from "@/test/world";

const world = useWorld();

test("the download holds whole histories, says which met its limit, and has nobody else's", async () => {
  const [ana, bru] = [await world.club("CE Anna"), await world.club("UE Bru")];
  for (let turn = 0; turn < 2; turn++)
    await bru.do("market.accept", await sealed(ana, { giveAmount: 60, askAmount: 20 }));
  await ana.do("duel.friendly", { clubId: bru.clubId });
  await world.db.career.updateMany({ data: { matchday: 3 } });
  await world.db.$executeRaw`
    INSERT INTO "Notice" ("clubId", kind, params, href, at)
    SELECT ${ana.clubId}, 'ruling', '{}', '/' || number, now() FROM generate_series(1, 50001) number`;
  const response = await callApi(world, ana, "/api/queries/account.export");
  const { records, career, league, books, ledger } = response.body;
  const { lists } = records;

  expect([records.cutShort, lists.inbox.length, lists.inbox[0].href]).toEqual([["inbox"], 50_000, "/50001"]);
  expect([career, league, books, ledger]).not.toContain(null);
  expect(lists.trades).toMatchObject([{ offerer: { name: "CE Anna" } }, { delivered: 60 }]);
  expect([lists.benefits.length, lists.duels.length]).toEqual([2, 1]);
  expect(lists.fixtures.map(({ matchday }) => matchday)).toEqual([2, 1, 0, -1]);
  const balances = await world.db.ledgerBalance.findMany({ where: { account: `store:${ana.clubId}` } });
  expect(balances).toHaveLength(4);
  for (const { resource, amount } of balances) {
    const changes = lists.ledger.filter((entry) => entry.resource === resource).map(({ change }) => change);
    expect(changes.reduce((sum, change) => sum + change)).toBe(Number(amount));
  }
  const secrets = ["argon2", bru.email, (await world.db.duelMatch.findFirstOrThrow()).seed, world.runtime.secret];
  const text = JSON.stringify(response.body);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  expect((await (await world.account()).ask("account.export")).records.lists).toMatchObject({ ledger: [], inbox: [] });
});
