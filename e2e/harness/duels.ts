import type { GameServer } from "@/tools/game-server";
import type { Person } from "./person";

/** Puts two clubs in one league, and out of beginners' protection. */
export function asRivals(server: GameServer, one: Person, other: Person) {
  return server.sql(
    `WITH exposed AS (INSERT INTO "ProtectionForfeit" ("clubId", at) VALUES ($1, 0), ($2, 0) ON CONFLICT DO NOTHING)
     UPDATE "LadderPlace" SET "leagueId" = (SELECT "leagueId" FROM "LadderPlace" WHERE "clubId" = $1) WHERE "clubId" = $2`,
    [one.clubId, other.clubId],
  );
}
