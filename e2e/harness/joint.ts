import type { GameServer } from "@/tools/game-server";

type Club = { clubId: string };

export const endProtection = (server: GameServer, ...clubs: Club[]) =>
  server.sql(`INSERT INTO "ProtectionForfeit" SELECT unnest($1::text[]), 0 ON CONFLICT DO NOTHING`, [
    clubs.map(({ clubId }) => clubId),
  ]);

/** Moves a home ground out of the ring of new clubs, and out of their order, so that none is placed beside it. */
export const moveTo = (server: GameServer, { clubId }: Club, x: number, y: number) =>
  server.sql(`UPDATE "Site" SET x = $2, y = $3, number = 0 WHERE id = $1`, [clubId, x, y]);
