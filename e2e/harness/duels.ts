import type { GameServer } from "@/tools/game-server";
import type { Person } from "./person";

/** Puts two clubs in one league and out of protection, with squads so unequal that the first wins. */
export async function rivals(server: GameServer, giant: Person, minnow: Person) {
  const both = [giant.clubId, minnow.clubId];
  await server.sql(
    `WITH exposed AS (INSERT INTO "ProtectionForfeit" VALUES ($1, 0), ($2, 0) ON CONFLICT DO NOTHING),
     moved AS (UPDATE "LadderPlace" SET "leagueId" = (SELECT "leagueId" FROM "LadderPlace" WHERE "clubId" = $1) WHERE "clubId" = $2)
     UPDATE "Player" SET attributes = array_fill(CASE "clubId" WHEN $1 THEN 20 ELSE 8 END, ARRAY[cardinality(attributes)])
     WHERE "clubId" IN ($1, $2)`,
    both,
  );
}
