import { isBuildable } from "@/lib/world/rules/map/placement";
import { toCounts, troopsOf, type Troops } from "@/lib/world/rules/supporters/troops";
import type { GameServer } from "@/tools/game-server";
import { expect, type Person } from ".";

const WORLD_NOW = `SELECT floor("worldStart" + extract(epoch FROM now() - "realStart") * 1000 * speed) AS at
  FROM "ClockStretch" ORDER BY id DESC LIMIT 1`;

/** Makes a club big enough for a satellite, past its beginners' protection, with supporters at home. */
export async function establish(server: GameServer, { clubId }: Person, troops: Partial<Troops>, clubhouse = 5) {
  const levels = `UPDATE "Building" SET level = $2 WHERE "groundId" = $1 AND kind IN ('clubhouse', 'allotment')`;
  await server.sql(levels, [clubId, clubhouse]);
  await server.sql(`INSERT INTO "ProtectionForfeit" VALUES ($1, 0) ON CONFLICT DO NOTHING`, [clubId]);
  await server.sql(
    `INSERT INTO "Garrison" ("siteId", "homeId", "clubId", troops) VALUES ($1, $1, $1, $2)
     ON CONFLICT ("siteId", "homeId") DO UPDATE SET troops = excluded.troops`,
    [clubId, toCounts(troopsOf(troops))],
  );
}

/** Everything that the club has on its way out arrives now. */
export function arriveNow(server: GameServer, { clubId }: Person) {
  return server.sql(
    `WITH clock AS (${WORLD_NOW}), hurried AS (
       UPDATE "March" SET "arrivesAt" = at FROM clock WHERE "clubId" = $1 AND leg = 'out' RETURNING id)
     UPDATE "Job" SET "dueAt" = now(), "worldDueAt" = at FROM clock, hurried
     WHERE name = 'march.arrive' AND payload->'marchIds' ? hurried.id`,
    [clubId],
  );
}

export function beginHolidayNow(server: GameServer, { clubId }: Person) {
  return server.sql(
    `WITH clock AS (${WORLD_NOW}), begun AS (UPDATE "Holiday" SET "startsAt" = at FROM clock WHERE "clubId" = $1)
     UPDATE "Job" SET "dueAt" = now(), "worldDueAt" = at FROM clock
     WHERE name = 'holiday.begin' AND payload->>'clubId' = $1`,
    [clubId],
  );
}

/** Founds a satellite next to the home ground, and answers with its id. */
export async function foundSatellite(server: GameServer, person: Person, name: string): Promise<string> {
  const grounds = async () => (await person.query("ground.overview")).grounds;
  const [{ x, y }, ...others] = await grounds();
  const { taken } = await person.query("satellite.plots", { x, y });
  const cell = [-1, 1]
    .flatMap((across) => [-1, 0, 1].map((up) => ({ x: x + across, y: y + up })))
    .find((one) => isBuildable(one) && !taken.some((other) => other.x === one.x && other.y === one.y));
  await person.command("satellite.found", { ...cell, name });
  await arriveNow(server, person);
  await expect.poll(grounds).toHaveLength(others.length + 2);
  return (await grounds()).at(-1).id;
}
