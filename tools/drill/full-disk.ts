import assert from "node:assert/strict";
import { appendFileSync, existsSync, rmSync, statfsSync } from "node:fs";
import path from "node:path";
import { codeOf } from "@/server/plain-error";
import { oneOf, readOptions, UsageError, type Subcommand } from "../program";
import { isHealthy, runDrill, scratchFolder, until, type Defer } from "./drill";
import { DATABASES, Stage, type Setting } from "./stage";

const MEGABYTE = 2 ** 20;
/** Enough for either database, and little enough to show that the file system is there to be filled. */
const ROOM = { least: 150 * MEGABYTE, most: 1024 * MEGABYTE };

function fill(file: string): void {
  for (const size of [MEGABYTE, 512]) {
    try {
      for (const bytes = Buffer.alloc(size, 1); ;) appendFileSync(file, bytes);
    } catch (error) {
      if (codeOf(error) !== "ENOSPC") throw error;
    }
  }
}

/** Moves on to the next file of the write-ahead log, and says whether the database could not. */
function cannotTurnLog(stage: Stage): Promise<boolean> {
  const turn = "SELECT pg_switch_wal(); SELECT pg_logical_emit_message(true, 'drill', '')";
  return stage
    .inDatabase((client) => client.query(turn))
    .then(
      () => false,
      () => true,
    );
}

async function drill(defer: Defer, setting: Setting): Promise<void> {
  const stage = await Stage.set(defer, setting);
  const { game, postgres, people, traffic } = stage;
  const ballast = path.join(setting.folder, "ballast");
  const told = (code: string) => (): boolean => people.some(({ excuses }) => excuses.has(code));

  await stage.play();
  fill(ballast);
  await until("someone is told that the disk is full", told("common.diskFull"));
  assert((await fetch(game.url)).ok, "Pages stopped while the database could still be read");
  rmSync(ballast);
  await traffic.stop();
  console.error("No room for a table to grow: a 503 that says so, and play went on once there was room.");

  await stage.play();
  await stage.survive(async () => {
    fill(ballast);
    await until("the log has no room", () => (fill(ballast), cannotTurnLog(stage)));
    await until("someone is told that the database is away", told("common.unavailable"));
    assert(!(await isHealthy(game.url)), "The game called itself healthy without a database");
    assert.equal((await fetch(game.url)).status, 503);
    rmSync(ballast);
    await postgres?.start();
  });
  await traffic.stop();
  console.error("No room for the log: the database stopped, a 503 said so, and it came back once there was room.");

  await stage.conclude({ excuses: [...new Set(people.flatMap(({ excuses }) => [...excuses]))] });
}

export const fullDisk: Subcommand = {
  usage: "full-disk --folder FOLDER [--database embedded|postgresql] [--seed banda]",
  summary:
    "Starts a game whose database is in FOLDER, and twice fills that file system while twelve people play. It must " +
    "be a small one, made for this. Exits with 1 if anything was lost or done twice.",
  run(args) {
    const { folder = "", ...options } = readOptions(args, {
      folder: { type: "string" },
      database: { type: "string", default: "embedded" },
      seed: { type: "string", default: "banda" },
    });
    const { blocks = 0, bavail = 0, bsize = 0 } = existsSync(folder) ? statfsSync(folder) : {};
    if (bavail * bsize < ROOM.least || blocks * bsize > ROOM.most) {
      throw new UsageError("--folder must be on a file system of 1 GB at most, with 150 MB free. The drill fills it.");
    }
    const setting = { database: oneOf("database", options.database, DATABASES), seed: options.seed, people: 12 };
    return runDrill((defer) => drill(defer, { ...setting, folder: scratchFolder(defer, path.resolve(folder)) }));
  },
};
