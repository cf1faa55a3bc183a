import type { World } from "./world";

/** Computer clubs with no squad and no ground, for a test that needs only a crowd. */
export async function addPlainClubs(world: World, count: number) {
  const ids = Array.from({ length: count }, (_, index) => `plain${String(index).padStart(3, "0")}`);
  const kit = { kitPattern: "plain", kitPrimary: "red", kitSecondary: "white", kitShorts: "white" };
  const rest = { ...kit, town: "Vic", managerName: "Coach", managerFace: 0, foundedAt: new Date(world.now) };
  await world.db.club.createMany({ data: ids.map((id) => ({ ...rest, id, name: id, nameKey: id })) });
  return ids;
}
