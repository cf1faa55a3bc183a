import type { GameServer } from "@/tools/game-server";
import { toCounts, troopsOf, type Troops } from "@/lib/world/rules/supporters/troops";

type Club = { clubId: string };

export const endProtection = (server: GameServer, ...clubs: Club[]) =>
  server.sql(`INSERT INTO "ProtectionForfeit" SELECT unnest($1::text[]), 0 ON CONFLICT DO NOTHING`, [
    clubs.map(({ clubId }) => clubId),
  ]);

export const giveSupporters = (server: GameServer, { clubId }: Club, troops: Partial<Troops>) =>
  server.sql(`INSERT INTO "Garrison" ("siteId", "homeId", "clubId", troops) VALUES ($1, $1, $1, $2)`, [
    clubId,
    toCounts(troopsOf(troops)),
  ]);

/** Moves a home ground to a cell far outside the ring that new clubs are placed in. */
export const moveTo = (server: GameServer, { clubId }: Club, x: number, y: number) =>
  server.sql(`UPDATE "Site" SET x = $2, y = $3 WHERE id = $1`, [clubId, x, y]);
