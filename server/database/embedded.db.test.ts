/** @module-tag both */
import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { nodeScript } from "@/test/node-process";
import { temporaryFolder } from "@/test/temporary-folder";
import { gatewayAddress } from "./address";
import { withConnection } from "./connection";
import { embeddedDatabase } from "./embedded-process";

const entry = path.join(inject("bundles"), "database.js");

function databaseIn(dataDir: string) {
  const { process: child, url } = embeddedDatabase(inject("bundles"), dataDir);
  onTestFinished(() => child.stop());
  return {
    start: () => child.start(),
    query: async (sql: string) => (await withConnection(url, (client) => client.query(sql))).rows,
  };
}

test("of three processes that open one folder at once, one wins and the others are told it is in use", async () => {
  const dataDir = temporaryFolder();
  const rivals = [databaseIn(dataDir), databaseIn(dataDir), databaseIn(dataDir)];
  const outcomes = await Promise.all(rivals.map((rival) => rival.start().then(() => "won", String)));
  const inUse = expect.stringContaining("is in use by another Banda");
  expect(outcomes.sort()).toEqual([inUse, inUse, "won"]);
  expect(await databaseIn(dataDir).query("SELECT 1 AS n")).toEqual([{ n: 1 }]);
});

test("a deep folder gets a short socket that only its owner can open", async () => {
  const dataDir = path.join(temporaryFolder(), ...Array(12).fill("una carpeta molt fonda à"));
  const database = databaseIn(dataDir);
  await database.start();
  const { socket, folder } = gatewayAddress(dataDir);
  expect(Buffer.byteLength(socket)).toBeLessThan(100);
  expect([statSync(folder).mode & 0o077, statSync(socket).mode & 0o077]).toEqual([0, 0]);
  expect(await database.query("SELECT 1 AS n")).toEqual([{ n: 1 }]);
  await expect(databaseIn(dataDir).start()).rejects.toThrow("in use");
});

test("after a kill -9 neither the lock nor the old socket is in the way, and commits are kept", async () => {
  const dataDir = temporaryFolder({ "database-unfinished": "", "database/PG_VERSION": "cut short" });
  const database = databaseIn(dataDir);
  const crashing = fork(entry, { execArgv: [] });
  crashing.send({ dataDir });
  await once(crashing, "message");
  await database.query("CREATE TABLE kept AS SELECT 7 AS n");
  crashing.kill("SIGKILL");
  await once(crashing, "exit");
  expect(existsSync(gatewayAddress(dataDir).socket)).toBe(true);

  await database.start();
  expect(await database.query("SELECT n FROM kept")).toEqual([{ n: 7 }]);
});

test("the database ends with a launcher that is killed, so an immediate restart works", async () => {
  const dataDir = path.join(temporaryFolder(), "my world");
  const database = databaseIn(dataDir);
  const launcher = nodeScript(
    `import { fork } from "node:child_process";
     const child = fork(process.env.ENTRY, { execArgv: [] });
     child.send({ dataDir: process.env.DATA_DIR });
     child.on("message", () => console.log("ready"));`,
    { ENTRY: entry, DATA_DIR: dataDir },
  );
  await launcher.printed("ready");
  await database.query("CREATE TABLE kept AS SELECT 7 AS n");
  launcher.child.kill("SIGKILL");

  await database.start();
  expect(await database.query("SELECT n FROM kept")).toEqual([{ n: 7 }]);
  // The output they share closes only when both processes have ended.
  expect(await launcher.finished).toMatchObject({ stderr: "" });
});
