import { z } from "zod";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import type { Db } from "@/lib/platform";
import { storedStateSchema, toStoredState } from "@/lib/squad/rules/stored-state";
import type { Rival } from "./rules/rivals";

// One row a rival, not one a player: PostgreSQL compresses it, and a career would otherwise add 220 rows.
const storedTeamSchema = z.object({
  version: z.literal(1),
  kit: kitSchema,
  level: z.number(),
  squad: storedStateSchema,
});

const namesSchema = z.array(z.object({ id: z.string(), firstName: z.string(), lastName: z.string() }));
const rosterSchema = z.object({ id: z.string(), name: z.string(), kit: kitSchema, players: namesSchema });

export async function storeRivals(db: Db, clubId: string, rivals: readonly Rival[]): Promise<void> {
  const rows = rivals.map(({ id, name, kit, level, squad }) => {
    const team: z.input<typeof storedTeamSchema> = { version: 1, kit, level, squad: toStoredState(squad) };
    return { id, clubId, name, team };
  });
  await db.$executeRaw`
    INSERT INTO "Rival" SELECT * FROM jsonb_populate_recordset(NULL::"Rival", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT (id) DO UPDATE SET team = excluded.team`;
}

export async function loadRivals(db: Db, clubId: string): Promise<Rival[]> {
  const rows = await db.rival.findMany({ where: { clubId }, orderBy: { id: "asc" } });
  return rows.map(toRival);
}

export async function loadRival(db: Db, id: string): Promise<Rival> {
  return toRival(await db.rival.findUniqueOrThrow({ where: { id } }));
}

/** Names only, which spares sending and checking every player's whole life. */
export async function loadRosters(db: Db, clubId: string): Promise<z.infer<typeof rosterSchema>[]> {
  const rows = await db.$queryRaw<unknown[]>`
    SELECT id, name, kit, (
      SELECT coalesce(json_agg(player), '[]')
      FROM jsonb_to_recordset(squad -> 'players') AS player(id text, "firstName" text, "lastName" text)) AS players
    FROM "Rival", jsonb_to_record(team) AS stored(kit jsonb, squad jsonb) WHERE "clubId" = ${clubId}`;
  return rows.map((row) => rosterSchema.parse(row));
}

function toRival({ id, name, team }: { id: string; name: string; team: unknown }): Rival {
  const { kit, level, squad } = storedTeamSchema.parse(team);
  return { id, name, kit, level, squad };
}
