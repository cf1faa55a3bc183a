import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { withConnection } from "@/server/database/connection";
import { PARTS } from "@/server/settings";
import { freePort } from "../free-port";
import { GameServer } from "../game-server";
import { readOptions, type Subcommand } from "../program";
import { audit, isHealthy, runDrill, scratchFolder, until, type Defer } from "./drill";
import { openChat, openDuel, openTable, type Trio } from "./pastimes";
import { Person, watchReconnection } from "./person";
import { startPostgres } from "./postgres";
import { aimAt } from "./processes";
import { startProxy } from "./proxy";

const KILL_AFTER_MS = 10;
const WORLD = { COMPUTER_CLUBS: "4", LOG_LEVEL: "error" };

/** All start at the same moment on an empty database, so they race to migrate it and to make the world. */
async function startTwoOfEach(defer: Defer, databaseUrl: string, url: string): Promise<GameServer[][]> {
  const settings = { DATABASE_URL: databaseUrl, PUBLIC_URL: url, TRUSTED_PROXIES: "127.0.0.1", ...WORLD };
  const starts = PARTS.map((part) => [1, 2].map(() => GameServer.start(settings, part)));
  for (const start of starts.flat()) defer(async () => (await start).stop());
  return Promise.all(starts.map((pair) => Promise.all(pair)));
}

async function sidecarsInUse(databaseUrl: string): Promise<number | null> {
  const sql = `SELECT DISTINCT "sidecarId" FROM "Presence"`;
  return (await withConnection(databaseUrl, (client) => client.query(sql))).rowCount;
}

async function drill(defer: Defer): Promise<void> {
  const postgres = await startPostgres(defer, scratchFolder(defer));
  const url = `http://127.0.0.1:${await freePort()}`;
  const pairs = await startTwoOfEach(defer, postgres.url, url);
  const [webs = [], sidecars = []] = pairs;
  for (const copy of pairs.flat()) assert(await isHealthy(copy.url), `${copy.url} is not healthy`);
  await startProxy(defer, url, { webs, sidecars });
  assert.match(await (await fetch(url)).text(), /href="\/sign-up"/);

  const [ana, bru, cai] = await Person.arrive(defer, url, 3);
  assert(ana && bru && cai);
  const people: Trio = [ana, bru, cai];
  await until("both sidecars hold someone", async () => (await sidecarsInUse(postgres.url)) === 2);
  const chat = await openChat(people);
  const games = [await openDuel(defer, people), await openTable(people)];
  const play = (mustHear: boolean): Promise<unknown> => Promise.all([chat, ...games].map((one) => one.play(mustHear)));
  await play(true);
  console.log("Two of each: the chat, the table and the duel reach everyone.");

  for (const [place, [first]] of pairs.entries()) {
    const kill = aimAt(first?.pid);
    // News that is sent while a socket is down is lost to it, and its page fetches everything again instead.
    await Promise.all([play(false), pause(KILL_AFTER_MS).then(kill)]);
    await until("every socket is back", () => people.every(({ socket }) => socket.connected));
    await play(true);
    console.log(`One ${PARTS[place]} killed in the middle of play: they still do.`);
  }
  assert(
    people.some(({ connections }) => connections > 1),
    "Nobody was on the sidecar that was killed",
  );
  assert(
    people.some(({ connections }) => connections === 1),
    "The other sidecar's sockets were dropped too",
  );

  for (const game of games) console.log(await game.finish());

  // After the games, whose clocks would run on through the outage.
  const [kill, reconnected] = [aimAt(postgres.pid()), watchReconnection(people)];
  await Promise.all([chat.play(false), pause(KILL_AFTER_MS).then(kill).then(postgres.start)]);
  await reconnected();
  await chat.play(true);
  console.log("PostgreSQL killed in the middle of a chat: it goes on.");
  console.log(await chat.finish());

  const failed = await withConnection(postgres.url, (client) => client.query(`SELECT * FROM "Job" WHERE attempts > 0`));
  assert.deepEqual(failed.rows, []);
  for (const web of webs.slice(1)) audit(web);
}

export const copies: Subcommand = {
  usage: "copies",
  summary:
    "Starts PostgreSQL, nginx and two each of web, sidecar and worker. Three people chat, share a table and play a " +
    "live duel while one copy of each kind is killed, and chat on when PostgreSQL is.",
  run(args) {
    readOptions(args, {});
    return runDrill(drill);
  },
};
