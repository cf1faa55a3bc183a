import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { gatewayAddress } from "@/server/database/address";
import { withConnection } from "@/server/database/connection";
import { embeddedDatabase } from "@/server/database/embedded-process";
import { applyMigrations, migrationsFolder, readMigrations } from "@/server/database/migrate";
import { packageRoot } from "@/server/paths";
import { aimAt, childOf } from "@/tools/drill/processes";
import { freePort } from "@/tools/free-port";
import { expect, test } from "./harness";
import { allianceOf, messageBox } from "./harness/alliance";
import { openLive } from "./harness/pages";
import { banda, environment } from "./harness/program";
import { program, type Settings } from "@/tools/game-server";

test.skip(Boolean(process.env.E2E_BASE_URL), "These start and stop games of their own.");

async function expectRefusal(args: string[], settings: Settings, message: RegExp) {
  const { code, stderr } = await banda(args, settings);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(message)]);
  expect(code).toBe(1);
}

test("whatever stops a start is said in one plain line", async ({ server, request }) => {
  const { PORT = "", DATA_DIR = "" } = server.settings;
  await expectRefusal(["start"], { PORT }, new RegExp(`^Port ${PORT} is already in use`));
  await expectRefusal(["start"], { DATA_DIR }, /^The data folder .* is in use/);
  await expectRefusal(["start"], { WORLD_SPEED: "fast" }, /^WORLD_SPEED must be/);
  await expectRefusal(["start"], { DATA_DIR: path.join(program, "data") }, /^DATA_DIR must be a folder/);
  await expectRefusal(["start", "worker"], {}, /^A part can run alone only on PostgreSQL/);
  const DATABASE_URL = `postgresql://banda:secret@127.0.0.1:${await freePort()}/banda`;
  await expectRefusal(["start"], { DATABASE_URL }, /^Cannot reach the database \(check DATABASE_URL\)(?!.*secret)/);
  expect((await request.get("/api/health")).status()).toBe(200);
});

test("every command explains itself, and an unknown one is refused", async () => {
  for (const args of [[], ["start"], ["backup"], ["restore"], ["audit"], ["role"], ["reset-link"]]) {
    const usage = expect.stringContaining(`Usage: banda ${args.join(" ")}`);
    expect(await banda([...args, "--help"])).toMatchObject({ code: 0, stdout: usage });
  }
  await expectRefusal(["kick-off"], {}, /no command "kick-off"/);
  await expectRefusal(["role", "a@example.org"], {}, /needs ROLE/);
  await expectRefusal(["audit"], {}, /^There is no world in/);
});

test("the audit passes while the game runs, and names a balance that was tampered with", async ({
  server,
  newPerson,
}) => {
  await newPerson();
  const { DATA_DIR = "" } = server.settings;
  const run = (sql: string) => withConnection(gatewayAddress(DATA_DIR).url, (client) => client.query(sql));
  expect(await banda(["audit"], { DATA_DIR })).toMatchObject({ code: 0, stdout: expect.stringContaining("sound") });

  await run(`INSERT INTO "LedgerBalance" (account, resource, amount) VALUES ('till:forged', 'gold', 5)`);
  const audit = await banda(["audit"], { DATA_DIR });
  await run(`DELETE FROM "LedgerBalance" WHERE account = 'till:forged'`);
  expect(audit).toMatchObject({ code: 1, stdout: expect.stringContaining("till:forged holds 5 gold") });
});

// journey.spec.ts and trading.spec.ts see pages come back after the whole game is stopped and killed.
test("an open page reconnects by itself when the database is killed", async ({ server, newPerson }) => {
  const person = await newPerson();
  const { page } = person;
  person.tolerate(/status of 503/);
  await allianceOf(person);
  await openLive(page, "/alliance");
  await messageBox(page).fill("A draft that a reload would lose");

  const reconnecting = page.waitForEvent("websocket", { timeout: 0 });
  aimAt(childOf(server.pid, "database"))();
  await reconnecting;
  await expect(page.locator("[data-connection=live]")).toBeAttached();
  await expect.poll(async () => (await page.request.get("/api/health")).status()).toBe(200);
  await person.command("alliance.say", { text: "Still here" });
  await expect(page.getByRole("log").getByText("Still here", { exact: true })).toBeVisible();
  await expect(messageBox(page)).toHaveValue("A draft that a reload would lose");
});

test("play goes on when the renderer is killed, and pages come back", async ({ server, newPerson }) => {
  const person = await newPerson();
  const { page } = person;
  const statusOf = async (address: string) => (await page.request.get(address)).status();
  await page.goto("about:blank");

  aimAt(childOf(server.pid, "renderer"))();
  await expect.poll(() => statusOf("/api/health"), { intervals: [20] }).toBe(503);
  expect([await statusOf("/inbox"), await statusOf("/api/me")]).toEqual([503, 200]);
  await person.command("inbox.markRead");
  await expect.poll(() => statusOf("/api/health"), { timeout: 60_000 }).toBe(200);
  await openLive(page, "/inbox");
});

/** An embedded world that the first version made, a week ago. */
async function leaveOldWorld(dataDir: string) {
  const database = embeddedDatabase(path.dirname(program), dataDir);
  await database.process.start();
  await withConnection(database.url, async (client) => {
    await applyMigrations(client, readMigrations(migrationsFolder).slice(0, 1));
    await client.query(`
      INSERT INTO "World" (seed, secret, "createdAt") VALUES ('old', 'a secret', now() - interval '7 days');
      INSERT INTO "ClockStretch" ("realStart", "worldStart", speed) VALUES (now(), 0, 1)`);
  }).finally(() => database.process.stop());
}

test("npm start backs an old world up and updates it, stops cleanly, and leaves it for a backup to replace", async ({
  server,
}) => {
  const { DATA_DIR } = await environment({});
  await leaveOldWorld(DATA_DIR);
  const npm = spawn("npm", ["start"], { cwd: packageRoot, env: await environment({ COMPUTER_CLUBS: "2" }) });
  let output = "";
  npm.stdout.on("data", (chunk) => (output += chunk));
  try {
    await expect.poll(() => output, { timeout: 200_000 }).toContain("Banda is ready at http://127.0.0.1:");
  } finally {
    npm.kill("SIGINT");
  }
  // Every process of the game shares this output, which closes only when the last has ended.
  expect(await once(npm, "close")).toEqual([0, null]);

  const kept = (await readdir(path.join(DATA_DIR, "backups"))).sort();
  expect(kept).toEqual([expect.stringMatching(/^before-migration-/), expect.stringMatching(/^daily-/)]);

  const file = test.info().outputPath("world.banda");
  expect(await banda(["backup", file], server.settings)).toMatchObject({ code: 0, stderr: "" });
  await writeFile(`${file}.txt`, "The team sheet");
  await expectRefusal(["backup", `${file}.txt`], server.settings, /is not a backup, so it was left alone/);
  await expectRefusal(["restore", file], server.settings, /^The data folder .* is in use/);
  const saved = expect.stringMatching(/saved in .*before-restore.*\nThe world is restored/);
  expect(await banda(["restore", file])).toMatchObject({ code: 0, stdout: saved });
  expect(await banda(["audit"])).toMatchObject({ code: 0, stderr: "" });
});
