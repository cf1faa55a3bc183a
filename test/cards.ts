import { newId } from "@/lib/cards/packs";
import { inventFace, toStoredFace } from "@/lib/cards/rules/faces";
import { seededRandom } from "@/lib/platform/rules/random";
import type { Tier } from "@/lib/squad/rules/tiers";
import type { Person, World } from "./world";

export async function giveSpares(world: World, { clubId }: Person, playerId: string, tier: Tier, count: number) {
  const data = Array.from({ length: count }, () => ({ id: newId(), clubId, playerId, tier }));
  await world.db.card.createMany({ data });
  return data.map(({ id }) => id);
}

export async function giveFace(world: World, { clubId }: Person, tier: Tier) {
  const id = newId();
  const face = toStoredFace(inventFace(seededRandom("face", tier), id, tier, []));
  await world.db.card.create({ data: { id, clubId, tier, face } });
  return id;
}

export async function cardOf(person: Person, id: string) {
  return (await person.ask("cards.album")).players.find(({ playerId }) => playerId === id);
}
