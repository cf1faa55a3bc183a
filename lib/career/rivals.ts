import { z } from "zod";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import type { Db } from "@/lib/platform";
import { INSTRUCTIONS } from "@/lib/squad/rules/familiarity";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import { POSITIONS } from "@/lib/squad/rules/positions";
import { storedStateSchema, toStoredState } from "@/lib/squad/rules/stored-state";
import type { Rival } from "./rules/rivals";
import { scout, type Scouted } from "./rules/scouting";

// One row a rival, not one a player: PostgreSQL compresses it, and a career would otherwise add 220 rows.
const storedTeamSchema = z.object({
  version: z.literal(1),
  kit: kitSchema,
  level: z.number(),
  squad: storedStateSchema,
});

const mentionSchema = z.object({ id: z.string(), name: z.string(), position: z.enum(POSITIONS) });
const habitSchema = z.object({ name: z.enum(INSTRUCTIONS), option: z.enum(Object.values(INSTRUCTION_OPTIONS).flat()) });
const storedScoutingSchema = z.object({
  version: z.literal(1),
  report: z.object({
    id: z.string(),
    name: z.string(),
    kit: kitSchema,
    formation: z.enum(FORMATIONS),
    rating: z.int(),
    habits: z.array(habitSchema).readonly(),
    star: mentionSchema,
    weakest: mentionSchema,
    missing: z.array(z.string()).readonly(),
  }),
});

const namesSchema = z.array(z.object({ id: z.string(), firstName: z.string(), lastName: z.string() }));
const rosterSchema = z.object({ id: z.string(), name: z.string(), kit: kitSchema, players: namesSchema });

export async function storeRivals(db: Db, clubId: string, rivals: readonly Rival[]): Promise<void> {
  const rows = rivals.map((rival) => {
    const { id, name, kit, level, squad } = rival;
    const team: z.input<typeof storedTeamSchema> = { version: 1, kit, level, squad: toStoredState(squad) };
    const scouting: z.input<typeof storedScoutingSchema> = { version: 1, report: scout(rival) };
    return { id, clubId, name, team, scouting, players: namesSchema.parse(squad.players) };
  });
  await db.$write`
    INSERT INTO "Rival" SELECT * FROM jsonb_populate_recordset(NULL::"Rival", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT (id) DO UPDATE SET team = excluded.team, scouting = excluded.scouting, players = excluded.players`;
}

export async function loadRivals(db: Db, clubId: string): Promise<Rival[]> {
  const rows = await db.rival.findMany({ where: { clubId }, orderBy: { id: "asc" } });
  return rows.map(toRival);
}

export async function loadRival(db: Db, id: string): Promise<Rival> {
  return toRival(await db.rival.findUniqueOrThrow({ where: { id } }));
}

/** Every page shows the report on the next opponent, so it is stored with the team that it describes. */
export async function loadScouting(db: Db, id: string): Promise<Scouted> {
  const [row] = await db.$queryRaw<{ scouting: unknown }[]>`SELECT scouting FROM "Rival" WHERE id = ${id}`;
  return row?.scouting ? storedScoutingSchema.parse(row.scouting).report : scout(await loadRival(db, id));
}

/** Names only, which spares sending and checking every player's whole life. */
export async function loadRosters(db: Db, clubId: string): Promise<z.infer<typeof rosterSchema>[]> {
  const rows = await db.$queryRaw<unknown[]>`
    SELECT id, name, coalesce(scouting #> '{report,kit}', team -> 'kit') AS kit,
      coalesce(players, team #> '{squad,players}') AS players
    FROM "Rival" WHERE "clubId" = ${clubId}`;
  return rows.map((row) => rosterSchema.parse(row));
}

function toRival({ id, name, team }: { id: string; name: string; team: unknown }): Rival {
  const { kit, level, squad } = storedTeamSchema.parse(team);
  return { id, name, kit, level, squad };
}
