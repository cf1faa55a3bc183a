/** @module-tag both */
import pg from "pg";
import { beforeEach, expect, test } from "vitest";
import { z } from "zod";
import { useWorld } from "@/test/world";
import { anyone } from "../command/access";
import { defineCommand } from "../command/define";
import { execute } from "../command/execute";
import { transfer } from "../ledger/transfer";
import { after, HOUR, MINUTE, SECOND } from "../rules/time";
import { transact } from "../transact";
import { defineJob } from "./define";
import { schedule } from "./schedule";
import { runReadyJobs, startWorker } from "./worker";

let afterEffect: (label: string, context) => unknown;
beforeEach(() => {
  afterEffect = () => undefined;
});

/** Leaves a ledger entry, which is the record of whether and when it happened. */
const arrival = {
  payload: z.object({ label: z.string(), grounds: z.array(z.string()) }),
  subjects: ({ grounds }) => grounds.map((ground) => `ground:${ground}`),
  async run(context, { label }) {
    await transfer(context, { from: "source:test", to: `store:${label}`, amounts: { gold: 1 }, reason: label });
    await afterEffect(label, context);
  },
};
const realArrival = defineJob({ ...arrival, name: "test.real", clock: "real" });
const worldArrival = defineJob({ ...arrival, name: "test.world", clock: "world" });

const look = defineCommand({
  name: "test.look",
  summary: "Says what has happened so far",
  access: anyone,
  input: z.object({ ground: z.string() }),
  output: z.array(z.string()),
  subjects: (_caller, { ground }) => [`ground:${ground}`],
  run: ({ db }) => happened(db),
});

const world = useWorld({ extra: { jobs: [realArrival, worldArrival] }, settings: { LOG_LEVEL: "silent" } });

const OWN_JOBS = { where: { name: { startsWith: "test." } } };

async function happened(db = world.db) {
  return (await db.ledgerEntry.findMany({ orderBy: { id: "asc" } })).map(({ reason }) => reason);
}

function arrive(label: string, wait: number, grounds = ["home"], job = realArrival) {
  return transact(world.runtime, [], (context) =>
    schedule(context, job, after(job.clock === "real" ? context.now : context.worldNow, wait), { label, grounds }),
  );
}

test("a job waits until it is due, and then happens once", async () => {
  await arrive("bus", MINUTE);
  world.pass(MINUTE - 1);
  await world.runJobs();
  expect(await happened()).toEqual([]);
  world.pass(1);
  await world.runJobs();
  await world.runJobs();
  expect(await happened()).toEqual(["bus"]);
});

test("a job written by a transaction that failed never happens", async () => {
  const failing = transact(world.runtime, [], async (context) => {
    await schedule(context, realArrival, context.now, { label: "bus", grounds: ["home"] });
    throw new Error("no room");
  });
  await expect(failing).rejects.toThrow("no room");
  expect(await world.db.job.count(OWN_JOBS)).toBe(0);
});

test("three workers and a stream of commands take each arrival once, and each ground's in order", async () => {
  const labels = Array.from({ length: 45 }, (_, index) => `${index % 5}/${String(index).padStart(2, "0")}`);
  for (const label of labels.toReversed()) await arrive(label, Number(label.slice(2)), [label[0]]);
  world.pass(HOUR);
  const workers = [world.runtime, await world.start(), await world.start()].map(startWorker);
  await Promise.all(["0", "1", "2"].map((ground) => execute(world.runtime, look, {}, { ground })));
  await expect.poll(() => world.db.job.count(OWN_JOBS), { timeout: 60_000 }).toBe(0);
  await Promise.all(workers.map((worker) => worker.stop()));
  expect((await happened()).toSorted((one, other) => one[0].localeCompare(other[0]))).toEqual(labels.toSorted());
});

test("a worker that dies between a job's effect and its commit leaves it to happen once", async () => {
  await arrive("bus", 0);
  const doomed = await world.start();
  const connections: pg.Client[] = [];
  const remember = (client: pg.Client) => connections.push(client);
  afterEffect = async (_label, { db }) => {
    afterEffect = () => undefined;
    // The query shows which of the pool's connections holds the transaction; cutting it is what a kill does.
    const query = pg.Client.prototype.query;
    pg.Client.prototype.query = function (...args) {
      remember(this);
      return query.apply(this, args);
    };
    await db.$queryRaw`SELECT 1`.finally(() => (pg.Client.prototype.query = query));
    connections[0].connection.stream.destroy();
  };
  await expect(runReadyJobs(doomed)).rejects.toThrow(/Connection terminated/);
  expect(connections).toHaveLength(1);
  expect(await world.db.job.count({ where: { attempts: { gt: 0 } } })).toBe(0);
  expect(await happened()).toEqual([]);
  world.pass(MINUTE);
  await world.runJobs();
  expect(await happened()).toEqual(["bus"]);
});

test("after an outage the reinforcement still comes before the attack, each as of its due time", async () => {
  const start = world.now;
  await arrive("attack", HOUR + SECOND, ["home", "rival"], worldArrival);
  await arrive("reinforcement", HOUR, ["ally", "home"]);
  world.pass(2 * HOUR);
  await world.restart();
  await world.runJobs();
  expect(await world.db.ledgerEntry.findMany({ orderBy: { id: "asc" } })).toMatchObject([
    { reason: "reinforcement", at: new Date(start + HOUR) },
    { reason: "attack", at: new Date(start + HOUR + SECOND) },
  ]);
});

test("a command first runs its subjects' overdue jobs and those they wait for, and no others", async () => {
  await arrive("far", 1, ["c"]);
  await arrive("between", 2, ["b", "c"]);
  await arrive("near", 3, ["a", "b"]);
  await arrive("elsewhere", 1, ["z"]);
  await arrive("tomorrow", 24 * HOUR, ["a"]);
  world.pass(HOUR);
  expect(await execute(world.runtime, look, {}, { ground: "a" })).toEqual(["far", "between", "near"]);
});

test("a failing job is retried, then set aside with its error, and the queue goes on", async () => {
  let attempts = 0;
  afterEffect = (label) => {
    if (label === "broken") throw new Error(`flat tyre ${++attempts}`);
  };
  await arrive("broken", 0);
  await arrive("behind", 1);
  await arrive("elsewhere", 1, ["z"]);
  world.pass(1);
  await world.runJobs();
  expect(await happened()).toEqual(["elsewhere"]);
  for (let minute = 0; minute < 10; minute++) {
    world.pass(MINUTE);
    await world.runJobs();
  }
  expect(await happened()).toEqual(["elsewhere", "behind"]);
  expect(await world.db.job.findMany(OWN_JOBS)).toMatchObject([
    { attempts: 5, lastError: "Error: flat tyre 5", setAsideAt: expect.any(Date) },
  ]);
});

test("a broken job doesn't hold up a command", async () => {
  afterEffect = () => Promise.reject(new Error("flat tyre"));
  await arrive("broken", 0);
  expect(await execute(world.runtime, look, {}, { ground: "home" })).toEqual([]);
});

test("a faster world brings forward the jobs on its clock, and leaves those in real time", async () => {
  await arrive("building", 10 * HOUR, ["a"], worldArrival);
  await arrive("table turn", 10 * HOUR, ["b"]);
  world.pass(4 * HOUR);
  await world.restart({ WORLD_SPEED: "6" });
  world.pass(HOUR - 1);
  await world.runJobs();
  expect(await happened()).toEqual([]);
  world.pass(1);
  await world.runJobs();
  expect(await happened()).toEqual(["building"]);
});
