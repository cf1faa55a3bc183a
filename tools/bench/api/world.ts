import { setTimeout as pause } from "node:timers/promises";
import type pg from "pg";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { freeSpotNear, type Placed } from "@/lib/ground/rules/grid";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { HOUR } from "@/lib/platform/rules/time";
import { toCounts, troopsOf, upkeepOf } from "@/lib/world/rules/supporters/troops";
import { withConnection } from "@/server/database/connection";
import type { RemoteCoach } from "../../remote-coach";
import { alike, copyAlliances, copyOwned, copyRow, type Owned } from "../copies";
import type { RunningGame } from "../running-game";

const MODELS = 3;
const [LEVEL, STOCK, UNCOLLECTED_FOR] = [4, 6000, 2 * HOUR];
const SUPPORTERS = troopsOf({ regulars: 40, stewards: 10 });
const HISTORY = { noticesAClub: 10, tradesAClub: 3, messagesAnAlliance: 100 };
export const OFFER = { form: "sealed", gives: "corn", giveAmount: 100, asks: "coffee", askAmount: 100 } as const;

const CLUB = `'club' || n`;
const ofClub = (table: string): Owned => ({ table, owner: "clubId" });
const EVERYONES: Owned[] = [
  { table: "Club", owner: "id", set: { accountId: CLUB, name: CLUB, nameKey: CLUB } },
  ...["Ground", "Squad", "Player", "Tactics", "Career", "Books", "Story", "Collection"].map(ofClub),
  { ...ofClub("Pack"), set: { id: `${CLUB} || '-' || model.id` } },
  { table: "Building", owner: "groundId" },
  { table: "LedgerBalance", owner: "account" },
  { table: "MarketOffer", owner: "offererId", set: { at: `now() - n * interval '1 s'` } },
  { table: "Job", owner: "subjects" },
];
/** A career's league is most of a club's rows and only its coach reads it, so those who are offline go without. */
const PLAYERS_ONLY: Owned[] = [
  { ...ofClub("Rival"), set: { team: "model.team", players: "model.players" } },
  ofClub("Fixture"),
];

/** Ages a new club by some weeks: every building, a full store, takings to collect and no beginner's protection. */
async function grow(client: pg.Client, model: RemoteCoach): Promise<void> {
  const { clubId } = model;
  const placed: Placed[] = [...(await model.ask("ground.mine")).buildings];
  for (const kind of BUILDING_KINDS.filter((wanted) => !placed.some((one) => one.kind === wanted))) {
    placed.push({ kind, x: 0, y: 0, ...freeSpotNear(placed, kind, { x: 20, y: 12 }) });
  }
  await client.query(
    `INSERT INTO "Building" ("groundId", kind, x, y, level)
     SELECT $1, kind, x, y, ${LEVEL} FROM jsonb_to_recordset($2) AS placed(kind text, x int, y int)
     ON CONFLICT ("groundId", kind) DO UPDATE SET level = excluded.level`,
    [clubId, JSON.stringify(placed)],
  );
  await client.query(`
    UPDATE "LedgerBalance" SET amount = amount + ${STOCK} WHERE account = 'store:${clubId}';
    INSERT INTO "LedgerEntry" ("fromAccount", "toAccount", resource, amount, reason, at)
    SELECT 'source:founding', 'store:${clubId}', unnest(ARRAY['${RESOURCES.join("', '")}']), ${STOCK}, 'founding', now();
    UPDATE "Club" SET "foundedAt" = now() - interval '30 days' WHERE id = '${clubId}'`);
}

async function foundModels(game: RunningGame, client: pg.Client): Promise<string[]> {
  const models = await game.signUp(MODELS);
  for (const model of models) await grow(client, model);
  const [seller, buyer] = models;
  if (!seller || !buyer) throw new Error("Nobody signed up");
  await seller.do("alliance.found", { name: "Benchmark", tag: "BNCH" });
  await seller.do("alliance.say", { text: "Who has corn to spare? We need it for the Warehouse." });
  await buyer.do("market.accept", { offerId: (await seller.do("market.offer", OFFER)).offerId });
  for (const model of models) {
    for (const form of ["sealed", "handshake"] as const) await model.do("market.offer", { ...OFFER, form });
  }
  await client.query(`
    DELETE FROM "MarketOffer" WHERE status <> 'open';
    UPDATE "Ground" SET "settledAt" = "settledAt" - ${UNCOLLECTED_FOR}`);
  return models.map(({ clubId }) => clubId);
}

async function copyHistory(client: pg.Client, clubs: number): Promise<void> {
  const club = (offset: number): string => `'club' || 1 + (n + ${offset}) % ${clubs}`;
  const id = (table: string): string => `'id', nextval('"${table}_id_seq"')`;
  const rows = { notices: clubs * HISTORY.noticesAClub, trades: clubs * HISTORY.tradesAClub };
  await copyRow(client, "Notice", rows.notices, `${id("Notice")}, 'clubId', ${club(0)}`);
  await copyRow(
    client,
    "MarketTrade",
    rows.trades,
    `${id("MarketTrade")}, 'offererId', ${club(0)}, 'takerId', ${club(7)},
     'at', now() - interval '30 days' * (1 - n / ${rows.trades}.0)`,
  );
  await copyRow(
    client,
    "AllianceMessage",
    Math.ceil(clubs / MAX_MEMBERS) * HISTORY.messagesAnAlliance,
    `${id("AllianceMessage")}, 'clubId', ${club(0)}, 'at', now() - interval '1 hour',
     'allianceId', 'alliance' || n % ${clubs} / ${MAX_MEMBERS} + 1`,
  );
  await client.query(`
    INSERT INTO "LedgerEntry" ("fromAccount", "toAccount", resource, amount, reason, at)
    SELECT 'source:founding', account, resource, amount, 'founding', now() FROM "LedgerBalance"
    WHERE account LIKE '%:club%' AND amount > 0;
    INSERT INTO "MarketHour" (gives, asks, at, "withComputer", delivered, paid, trades)
    SELECT gives, asks, date_trunc('hour', at), "withComputer", sum(delivered), sum(paid), count(*)
    FROM "MarketTrade" GROUP BY 1, 2, 3, 4 ON CONFLICT DO NOTHING`);
}

/** Waits until the worker has nothing overdue, and fails if a job did. */
export async function settleDown(client: pg.Client): Promise<void> {
  for (; ; await pause(200)) {
    const { rows } = await client.query<{ name: string; lastError: string | null }>(
      `SELECT name, "lastError" FROM "Job" WHERE "dueAt" <= now() ORDER BY attempts DESC LIMIT 1`,
    );
    if (!rows[0]) return;
    if (rows[0].lastError) throw new Error(`${rows[0].name} failed: ${rows[0].lastError}`);
  }
}

/** Founds a few clubs through the API and copies them. Each copy is a person's, and the first `online` can play. */
export async function fillWorld(
  game: RunningGame,
  { clubs, online }: { clubs: number; online: number },
): Promise<void> {
  await withConnection(game.databaseUrl, async (client) => {
    const modelIds = await foundModels(game, client);
    await copyRow(client, "Account", clubs, alike(["id", "email"], CLUB));
    for (const owned of EVERYONES) await copyOwned(client, owned, { modelIds, clubs });
    for (const owned of PLAYERS_ONLY) await copyOwned(client, owned, { modelIds, clubs: online });
    await copyAlliances(client, clubs);
    await copyHistory(client, clubs);
    await client.query("ANALYZE");
  });
  // A start gives every club its place on the map and in the ladder.
  await game.restart();
  await withConnection(game.databaseUrl, async (client) => {
    await client.query(`
      INSERT INTO "Garrison" SELECT id, id, id, ARRAY[${toCounts(SUPPORTERS).join()}] FROM "Site" WHERE id LIKE 'club%';
      UPDATE "Ground" SET upkeep = ${upkeepOf(SUPPORTERS)} WHERE id LIKE 'club%';
      DELETE FROM "RankingEdition";
      UPDATE "Job" SET "dueAt" = now() WHERE name = 'rankings.update'`);
    await settleDown(client);
    await client.query("VACUUM ANALYZE");
    await client
      .query("CHECKPOINT")
      .catch(() => console.error("Without the right to CHECKPOINT, one may fall in the run."));
  });
}
