import type { World } from "./world";

/** Ends every club's beginners' protection without moving the clock. */
export async function endProtection(world: World) {
  await world.db.$executeRaw`
    INSERT INTO "ProtectionForfeit" ("clubId", at) SELECT id, 0 FROM "Club" ON CONFLICT DO NOTHING`;
}
