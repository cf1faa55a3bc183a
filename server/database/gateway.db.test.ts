/** @module-tag both */
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect as connectSocket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, beforeAll, beforeEach, expect, inject, onTestFinished, test, vi } from "vitest";
import { nodeScript } from "@/test/node-process";
import { gatewayAddress } from "./address";
import { withConnection } from "./connection";
import { embeddedDatabase } from "./embedded-process";
import { keepUp } from "./upkeep";

const dataDir = mkdtempSync(path.join(tmpdir(), "banda-test-"));
const { process: database, url } = embeddedDatabase(inject("bundles"), dataDir);
const query = async (sql: string, values?: unknown[]) =>
  (await withConnection(url, (db) => db.query(sql, values))).rows;

async function connect() {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function listener(channel: string) {
  const client = await connect();
  const payloads: unknown[] = [];
  client.on("notification", ({ payload }) => payloads.push(payload));
  await client.query(`LISTEN ${channel}`);
  // Replies keep their order, so after a round trip everything sent earlier has arrived.
  return { client, heard: () => client.query("SELECT 1").then(() => payloads) };
}

beforeAll(async () => {
  vi.stubEnv("NODE_OPTIONS", "--max-old-space-size=64");
  await database.start();
  vi.unstubAllEnvs();
});
beforeEach(() => query("DROP TABLE IF EXISTS tally; CREATE TABLE tally (n int); INSERT INTO tally VALUES (0)"));
afterAll(async () => {
  await database.stop();
  rmSync(dataDir, { recursive: true });
});

const MIXED_QUERIES = `
  import assert from "node:assert/strict";
  import pg from "pg";
  const pool = new pg.Pool({ connectionString: process.env.URL, max: 5 });
  async function increment(ending) {
    const client = await pool.connect();
    await client.query("BEGIN");
    const { rows } = await client.query("SELECT n FROM tally");
    await client.query("UPDATE tally SET n = $1", [rows[0].n + 1]);
    if (ending === "ROLLBACK") await assert.rejects(client.query("SELECT 1 / $1", [0]), /division by zero/);
    await client.query(ending);
    client.release();
  }
  const kinds = [
    async (mine) => assert.deepEqual((await pool.query("SELECT $1::text AS mine", [mine])).rows, [{ mine }]),
    async (mine) => assert.deepEqual((await pool.query("SELECT '" + mine + "' AS mine")).rows, [{ mine }]),
    (mine) => assert.rejects(pool.query("SELECT $1::int", [mine]), new RegExp('"' + mine + '"')),
    () => increment("COMMIT"),
    () => increment("ROLLBACK"),
  ];
  await Promise.all(Array.from({ length: 250 }, (_, i) => kinds[i % 5](process.pid + "-" + i)));
  await pool.end();`;

test("four processes mixing queries, errors and transactions each get their own answers", async () => {
  const runs = await Promise.all([1, 2, 3, 4].map(() => nodeScript(MIXED_QUERIES, { URL: url }).finished));
  for (const run of runs) expect(run).toMatchObject({ code: 0, stderr: "" });
  expect(await query("SELECT n FROM tally")).toEqual([{ n: 200 }]);
});

test.each([
  ["a transaction", ""],
  ["a failed transaction", `await client.query("SELECT 1 / $1", [0]).catch(() => {});`],
])("a client killed in %s is rolled back, and whoever waited goes on", async (_, next) => {
  const doomed = nodeScript(
    `import pg from "pg";
     const client = new pg.Client(process.env.URL);
     await client.connect();
     await client.query("BEGIN; UPDATE tally SET n = 99");
     ${next}
     console.log("holding");`,
    { URL: url },
  );
  await doomed.printed("holding");
  const waiting = (await connect()).query("SELECT n FROM tally");
  doomed.child.kill("SIGKILL");
  expect((await waiting).rows).toEqual([{ n: 0 }]);
});

test("a notification reaches every listener of its channel once, and nobody else", async () => {
  const [first, second, other] = [await listener("news"), await listener("news"), await listener("weather")];
  await query("SELECT pg_notify('news', $1)", ["gol de l'Àlex"]);
  await first.client.query("NOTIFY news, 'my own'");
  expect(await first.heard()).toEqual(["gol de l'Àlex", "my own"]);
  expect(await second.heard()).toEqual(["gol de l'Àlex", "my own"]);
  expect(await other.heard()).toEqual([]);
});

test("a notification is sent on commit and never after a rollback", async () => {
  const { heard } = await listener("news");
  await query("BEGIN; NOTIFY news, 'undone'; ROLLBACK");
  await query("BEGIN; NOTIFY news, 'abandoned'");
  await query("BEGIN; NOTIFY news, 'done'; COMMIT");
  expect(await heard()).toEqual(["done"]);
});

test("one listener leaving doesn't deafen another", async () => {
  const [leaver, stayer] = [await listener("news"), await listener("news")];
  await leaver.client.query("UNLISTEN *");
  await query("NOTIFY news, 'still here'");
  expect([await leaver.heard(), await stayer.heard()]).toEqual([[], ["still here"]]);
});

test("a value of several megabytes goes in and comes back whole", async () => {
  const long = "ñ".repeat(3_000_000);
  const [row] = await query("SELECT $1::text AS long", [long]);
  expect(row.long === long).toBe(true);
});

test("replies are not kept: more of them pass through than the process has room for", async () => {
  const client = await connect();
  for (let megabytes = 0; megabytes < 80; megabytes++) {
    expect((await client.query("SELECT repeat('x', 10000) FROM generate_series(1, 100)")).rowCount).toBe(100);
  }
});

test("a time without a zone, as Prisma sends it, is read as UTC", async () => {
  expect(await query("SHOW TIME ZONE")).toEqual([{ TimeZone: "UTC" }]);
});

test("a client that sends nonsense is dropped and the others are served", async () => {
  const socket = connectSocket(gatewayAddress(dataDir).socket).resume();
  socket.write(Buffer.from([0, 0, 0, 8, 0, 3, 0, 0, 81, 255, 255, 255, 255]));
  await once(socket, "close");
  expect(await query("SELECT n FROM tally")).toEqual([{ n: 0 }]);
});

test("upkeep gives back the space of deleted rows", async () => {
  const size = async () => (await query("SELECT pg_relation_size('tally')::int AS bytes"))[0].bytes;
  await query("INSERT INTO tally SELECT generate_series(1, 10000)");
  await query("DELETE FROM tally");
  expect(await size()).toBeGreaterThan(100_000);
  await keepUp(url);
  expect(await size()).toBe(0);
});
