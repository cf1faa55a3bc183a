import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer, type Socket } from "node:net";
import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { MINUTE } from "@/lib/platform/rules/time";
import { openRuntime } from "@/lib/platform/runtime";
import { callApi } from "@/test/http";
import { useWorld } from "@/test/world";
import { freePort } from "@/tools/free-port";
import { withOutagePage } from "./outage-page";

const world = useWorld({ withoutCareers: true, settings: { LOG_LEVEL: "silent" } });

/** A line to the test's database that can be cut and mended. */
async function fragileLine() {
  const { host, port, user, password = "", database } = new pg.Client(inject("databaseUrl"));
  const [sockets, ownPort] = [new Set<Socket>(), await freePort()];
  const server = createServer((near) => {
    const far = host.startsWith("/") ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  });
  const mend = () => once(server.listen(ownPort, "127.0.0.1"), "listening");
  const cut = () => server.close() && sockets.forEach((socket) => socket.destroy());
  await mend();
  onTestFinished(cut);
  return { url: `postgresql://${user}:${password ?? ""}@127.0.0.1:${ownPort}/${database}`, cut, mend };
}

test("a lost database is a 503 for queries, commands and pages, until it is back", { tags: "both" }, async () => {
  const [ana, line] = [await world.club(), await fragileLine()];
  const runtime = await openRuntime({ ...world.runtime, databaseUrl: line.url, threadFile: inject("threadFile") });
  const serve = withOutagePage(runtime, async (_request, response) => void response.end("a page"));
  const pages = createHttpServer(serve).listen(0, "127.0.0.1");
  onTestFinished(() => runtime.close().then(() => void pages.close()));
  await once(pages, "listening");
  const page = () => fetch(`http://127.0.0.1:${pages.address().port}/club`, { headers: { "accept-language": "es" } });
  const signUp = { name: "Pau", email: "pau@example.org", password: "a long password" };
  const replies = async () => [
    await callApi({ runtime }, ana, "/api/me"),
    await callApi({ runtime }, null, "/api/accounts", signUp),
  ];

  line.cut();
  for (const { status, headers, body } of await replies()) {
    expect([status, headers.get("retry-after"), body.error.code]).toEqual([503, "5", "common.unavailable"]);
  }
  const outagePage = await page();
  expect([outagePage.status, await outagePage.text()]).toEqual([503, expect.stringContaining("Se ha ido la luz")]);

  await line.mend();
  expect((await replies()).map(({ status }) => status)).toEqual([200, 201]);
  expect(await (await page()).text()).toBe("a page");
});

test("a database that reports a full disk is a 503, and uses up none of a job's attempts", async () => {
  const ana = await world.club();
  await ana.do("ground.build", { kind: "cafe", x: 2, y: 2 });
  world.pass(MINUTE);
  const sql = (statement: string) => world.db.$executeRawUnsafe(statement);
  await sql(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`);
  try {
    await sql(`CREATE TRIGGER no_room BEFORE UPDATE ON "Building" EXECUTE FUNCTION no_room()`);
    const { status, body } = await callApi(world, ana, "/api/commands/ground.collect", {});
    expect([status, body.error.code]).toEqual([503, "common.diskFull"]);
    await expect(world.runJobs()).rejects.toThrow();
  } finally {
    await sql("DROP FUNCTION no_room CASCADE");
  }
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
  await world.runJobs();
  expect((await ana.ask("ground.mine")).buildings).toContainEqual(expect.objectContaining({ kind: "cafe", level: 1 }));
});
