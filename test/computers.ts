import { clubSubject } from "@/lib/clubs";
import { makeUpMind, type Mind } from "@/lib/computer-clubs/turn/mind";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { transact } from "@/lib/platform";
import { runReadyJobs } from "@/lib/platform/jobs/worker";
import { seededRandom } from "@/lib/platform/rules/random";
import type { World } from "./world";

/** Lets time pass with the server on: each job runs when it is due, where `world.pass` would be an outage. */
export async function live(world: World, milliseconds: number) {
  const { db, clock } = world.runtime;
  const end = clock.now() + milliseconds;
  for (;;) {
    const [{ at, failure }] = await db.$queryRaw<[{ at: Date | null; failure: string | null }]>`
      SELECT min("dueAt") AS at, min(name || ': ' || "lastError") AS failure FROM "Job"`;
    if (failure) throw new Error(`A job failed. ${failure}`);
    if (!at || +at > end) return world.pass(end - clock.now());
    world.pass(Math.max(0, +at - clock.now()));
    await runReadyJobs(world.runtime);
  }
}

export const houseId = async (world: World, house: string) =>
  (await world.db.computerAlliance.findUniqueOrThrow({ where: { house } })).allianceId;

export const setLevels = (world: World, groundId: string, level: number) =>
  world.db.building.updateMany({ where: { groundId }, data: { level } });

/** One step of a computer club's turn, on a day when it feels like everything that it ever does. */
export const eagerly = (world: World, clubId: string, step: (mind: Mind) => Promise<void>) =>
  transact(world.runtime, [clubSubject(clubId)], async (context) => {
    const mind = await makeUpMind(context, clubId);
    const random = { ...seededRandom("eager", context.worldNow), chance: () => true };
    await step({ ...mind, random });
  });

/** Gives a ground every building, at one level. */
export async function buildAll(world: World, groundId: string, level: number) {
  const data = BUILDING_KINDS.map((kind) => ({ groundId, kind, level, x: 0, y: 0 }));
  await world.db.building.createMany({ data, skipDuplicates: true });
  await setLevels(world, groundId, level);
}
