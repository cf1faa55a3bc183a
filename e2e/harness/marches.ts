import { toCounts, troopsOf, type Troops } from "@/lib/world/rules/supporters/troops";
import type { GameServer } from "@/tools/game-server";
import type { Person } from "./person";

/** Puts supporters at a club's home ground, out of beginners' protection, beside a Fanzone. */
export function muster(server: GameServer, { clubId }: Person, troops: Partial<Troops>) {
  return server.sql(
    `WITH exposed AS (INSERT INTO "ProtectionForfeit" VALUES ($1, 0) ON CONFLICT DO NOTHING),
     built AS (INSERT INTO "Building" ("groundId", kind, x, y, level) VALUES ($1, 'fanzone', 0, 0, 1) ON CONFLICT DO NOTHING),
     counted AS (INSERT INTO "Job" (name, payload, subjects, "dueAt")
       VALUES ('supporters.countMouths', jsonb_build_object('siteId', $1::text), ARRAY['club:' || $1], now()))
     INSERT INTO "Garrison" VALUES ($1, $1, $1, $2) ON CONFLICT ("siteId", "homeId") DO UPDATE SET troops = $2`,
    [clubId, toCounts(troopsOf(troops))],
  );
}

/** Brings a club's waiting jobs of one name forward to now. */
export function hasten(server: GameServer, { clubId }: Person, job: string) {
  return server.sql(
    `WITH served AS (UPDATE "Recruitment" SET "nextAt" = 0, each = 1 WHERE "siteId" = $1 AND $2 = 'supporters.enrol')
     UPDATE "Job" SET "dueAt" = now(), "worldDueAt" = NULL WHERE name = $2 AND 'club:' || $1 = ANY (subjects)`,
    [clubId, job],
  );
}
