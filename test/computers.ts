import { runFor } from "@/tools/sim/world/fast-clock";
import type { World } from "./world";

/** Lets time pass with the server on: each job runs when it is due, where `world.pass` would be an outage. */
export const live = (world: World, milliseconds: number) => runFor(world.runtime, milliseconds, world.pass);

export const houseId = async (world: World, house: string) =>
  (await world.db.computerAlliance.findUniqueOrThrow({ where: { house } })).allianceId;

export const setLevels = (world: World, groundId: string, level: number) =>
  world.db.building.updateMany({ where: { groundId }, data: { level } });
