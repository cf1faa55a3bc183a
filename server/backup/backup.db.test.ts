import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { DAY } from "@/lib/platform/rules/time";
import { foundAlliance } from "@/test/alliance";
import { temporaryFolder } from "@/test/temporary-folder";
import { PASSWORD, useWorld } from "@/test/world";
import { withConnection } from "../database/connection";
import { embeddedDatabase } from "../database/embedded-process";
import { packageRoot } from "../paths";
import { backUpIfDue } from "./automatic";
import { tablesOf } from "./catalogue";
import { openBackup } from "./read";
import { restoreBackup } from "./restore";
import { writeBackup } from "./write";

const world = useWorld({ withoutCareers: true });
const url = inject("databaseUrl");
const restore = async (file: string) => restoreBackup(url, await openBackup(file));

/** Every row and constraint, read without the backup's own code. */
const everything = () =>
  withConnection(url, async (client) => {
    const lines = [...(await tablesOf(client)).keys()].map((table) => `SELECT '${table}' || t::text FROM "${table}" t`);
    const keys = `SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace`;
    return (await client.query(`${[...lines, keys].join(" UNION ALL ")} ORDER BY 1`)).rows;
  });

test("a restore brings back every row exactly, and a bad file changes nothing", { tags: "both" }, async () => {
  const file = path.join(temporaryFolder({}), "world.banda");
  const ana = await world.club(`Odín "d'Or" \\N`);
  await foundAlliance(ana);
  await ana.do("alliance.say", { text: "NULL\n\t{⚽,}" });
  await world.db.$executeRaw`
    INSERT INTO "Job" (name, payload, subjects, "dueAt", "worldDueAt")
    SELECT 'far', 'null', '{}', '2099-01-01', 0.1 + n / 3::float8 FROM generate_series(1, 1000) n`;
  const before = await everything();
  await writeBackup(url, file);
  expect(statSync(file).mode & 0o077).toBe(0);

  await world.club();
  const later = await everything();
  const [whole, bad] = [readFileSync(file), `${file}.bad`];
  const text = gunzipSync(whole).toString();
  for (const [content, message] of [
    [whole.subarray(0, -40), /is damaged/],
    ["club,gold\n", /is not a Banda backup/],
    [gzipSync(text.replace(/.*"table":"AllianceMessage".*\n/, "")), /part of it is missing\. Nothing was changed/],
    [gzipSync(text.replace("_first_world", "_from_the_future")), /^The backup is from a newer Banda/],
  ] as const) {
    writeFileSync(bad, content);
    await expect(restore(bad)).rejects.toThrow(message);
  }
  expect(await everything()).toEqual(later);

  await restore(file);
  expect(await everything()).toEqual(before);
  await ana.do("alliance.say", { text: "Numbered after the rest" });
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "a world moves from PostgreSQL to the embedded database and back, unchanged",
  { tags: "both" },
  async () => {
    const folder = temporaryFolder({});
    const [there, back] = [path.join(folder, "there.banda"), path.join(folder, "back.banda")];
    const embedded = embeddedDatabase(inject("bundles"), folder);
    onTestFinished(() => embedded.process.stop());
    await embedded.process.start();
    await foundAlliance(await world.club("Odín ⚽"));
    const before = await everything();

    await writeBackup(url, there);
    await restoreBackup(embedded.url, await openBackup(there));
    await writeBackup(embedded.url, back);
    await world.club();
    await restore(back);
    expect(await everything()).toEqual(before);
  },
);

test("a world stored before the map, cards and duels opens whole and plays on", { tags: "both" }, async () => {
  await restore(path.join(packageRoot, "test/stored-worlds/five-round-tables.banda"));
  await world.restart();
  const [ana, biel] = await Promise.all(
    ["person1@example.org", "person2@example.org"].map(async (email) => {
      const stamp = await world.runtime.game.checkCredentials(world.runtime, {
        email,
        password: PASSWORD,
        address: "",
      });
      const club = await world.db.club.findUniqueOrThrow({ where: { accountId: stamp.id } });
      return world.as({ accountId: stamp.id, clubId: club.id });
    }),
  );
  expect(await ana.ask("account.me")).toMatchObject({ club: { name: "UE Font Freda" }, alliance: { role: "jarl" } });
  expect((await ana.ask("alliance.chat")).messages).toMatchObject([{ text: "Bon dia ⚽" }]);
  expect(await ana.ask("market.mine")).toMatchObject({ escrow: { corn: 110 } });
  expect(await world.db.site.count({ where: { kind: "home" } })).toBe(4);
  expect(await world.db.pack.count({ where: { clubId: ana.clubId } })).toBe(1);

  const { id: matchId, step } = await world.db.match.findFirstOrThrow({ where: { finishedAt: null } });
  await ana.do("match.advance", { matchId, step, view: "result" });
  world.pass(DAY);
  await world.runJobs();
  expect((await biel.ask("ground.mine")).buildings).toContainEqual(expect.objectContaining({ kind: "cafe", level: 1 }));
  expect(await world.db.tradeTable.count({ where: { endedAt: null } })).toBe(0);
  expect(await world.db.job.findMany({ where: { attempts: { gt: 0 } } })).toEqual([]);
  const needNoInput = world.runtime.game.queries.filter(({ input }) => input.safeParse({}).success);
  for (const { name } of needNoInput) {
    await ana.ask(name).catch((error) => expect(error.status, name).toBeLessThan(500));
  }
});

test("a daily backup is made when a day has passed, and seven are kept beside the operator's own files", async () => {
  const days = Array.from({ length: 7 }, (_, day) => `daily-2020-01-0${day + 1}T00-00-00-000Z.banda`);
  const young = { databaseUrl: url, dataDir: temporaryFolder({}) };
  await backUpIfDue(young, world.now + DAY - 1);
  expect(readdirSync(young.dataDir)).toEqual([]);

  const files = [...days, "daily-mine.banda"];
  const dataDir = temporaryFolder(Object.fromEntries(files.map((name) => [`backups/${name}`, ""])));
  const listed = () => readdirSync(path.join(dataDir, "backups")).sort();
  await backUpIfDue({ databaseUrl: url, dataDir }, Date.now());
  expect(listed()).toEqual(files);
  await backUpIfDue({ databaseUrl: url, dataDir }, Date.UTC(2099, 0));
  expect(listed()).toEqual([...days.slice(1), "daily-2099-01-01T00-00-00-000Z.banda", "daily-mine.banda"]);
});
