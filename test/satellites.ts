import { clubSubject } from "@/lib/clubs";
import { transact } from "@/lib/platform";
import { isCellFree, loadSite } from "@/lib/world/map/sites";
import { cellsWithin, distance } from "@/lib/world/rules/map/cells";
import { openSatellite } from "@/lib/world/satellites/founding";
import { setLevels } from "./ground";
import { endProtection } from "./truce";
import type { Person, World } from "./world";

/** A club past its beginners' protection, with room for a satellite and food for a crowd. */
export async function bigClub(world: World, clubhouse = 5) {
  const person = await world.club();
  await setLevels(world, person, { clubhouse, allotment: 8 });
  await endProtection(world);
  return person;
}

/** The nearest free cell that is at least `away` from the club's home. */
export async function freeCell(world: World, { clubId }: Person, away = 1) {
  const home = await loadSite(world.db, clubId);
  const cells = cellsWithin(home, away + 3).sort((a, b) => distance(home, a) - distance(home, b));
  for (const cell of cells) if (distance(home, cell) >= away && (await isCellFree(world.db, cell))) return cell;
  throw new Error("No cell is free");
}

/** Skips the Dealmaker and his walk. */
export async function giveSatellite(world: World, person: Person, away = 1) {
  const cell = await freeCell(world, person, away);
  return transact(world.runtime, [clubSubject(person.clubId)], (context) =>
    openSatellite(context, person.clubId, cell, "La Riera"),
  );
}

export const groundsOf = async (person: Person) => (await person.ask("ground.overview")).grounds;
