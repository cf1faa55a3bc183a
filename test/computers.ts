import { clubSubject } from "@/lib/clubs";
import { makeUpMind, type Mind } from "@/lib/computer-clubs/turn/mind";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { transact } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { runFor } from "@/tools/sim/world/fast-clock";
import type { World } from "./world";

/** Lets time pass with the server on: each job runs when it is due, where `world.pass` would be an outage. */
export const live = (world: World, milliseconds: number) => runFor(world.runtime, milliseconds, world.pass);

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
