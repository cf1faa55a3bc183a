import { clubSubject } from "@/lib/clubs";
import { BUILDING_KINDS, type BuildingKind } from "@/lib/ground/rules/buildings";
import { transact, transfer } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { Person, World } from "./world";

export async function standing(person: Person, kind: BuildingKind) {
  return (await person.ask("ground.mine")).buildings.find((building) => building.kind === kind);
}

/** Skips the building work. Those not yet on the ground go along its top edge. */
export async function setLevels(world: World, { clubId }: Person, levels: Partial<Record<BuildingKind, number>>) {
  for (const [kind, level] of Object.entries(levels)) {
    const x = (BUILDING_KINDS.indexOf(kind as BuildingKind) - 2) * 4;
    await world.db.building.upsert({
      where: { groundId_kind: { groundId: clubId, kind } },
      create: { groundId: clubId, kind, x, y: 0, level },
      update: { level },
    });
  }
}

export async function setStock(world: World, person: Person, wanted: Partial<Stock>) {
  const [held, store] = [await person.ask("ground.stock"), `store:${person.clubId}` as const];
  const amounts = Object.fromEntries(Object.keys(wanted).map((resource) => [resource, held[resource]]));
  await transact(world.runtime, [clubSubject(person.clubId)], async (context) => {
    await transfer(context, { from: store, to: "sink:test", amounts, reason: "test" });
    await transfer(context, { from: "source:test", to: store, amounts: wanted, reason: "test" });
  });
}
