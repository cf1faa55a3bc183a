import { z } from "zod";
import { KIT_COLOURS, KIT_PATTERNS } from "@/lib/clubs/rules/kit";
import type { Db } from "@/lib/platform";
import { instructionsSchema } from "@/lib/squad/rules/lineup";
import { storedPlayerSchema, toStoredPlayer } from "@/lib/squad/rules/stored-player";
import type { Rival } from "./rules/rivals";

const colour = z.enum(KIT_COLOURS);

// One row a rival, not one a player: PostgreSQL compresses it, and a career would otherwise add 220 rows.
const storedTeamSchema = z.object({
  version: z.literal(1),
  kit: z.object({ pattern: z.enum(KIT_PATTERNS), primary: colour, secondary: colour, shorts: colour }),
  instructions: instructionsSchema,
  squad: z.array(storedPlayerSchema),
});

export async function storeRivals(db: Db, clubId: string, rivals: readonly Rival[]): Promise<void> {
  const data = rivals.map(({ id, name, kit, instructions, squad }) => {
    const team: z.input<typeof storedTeamSchema> = { version: 1, kit, instructions, squad: squad.map(toStoredPlayer) };
    return { id, clubId, name, team };
  });
  await db.rival.createMany({ data });
}

export async function loadRivals(db: Db, clubId: string): Promise<Rival[]> {
  const rows = await db.rival.findMany({ where: { clubId }, orderBy: { id: "asc" } });
  return rows.map(toRival);
}

export async function loadRival(db: Db, id: string): Promise<Rival> {
  return toRival(await db.rival.findUniqueOrThrow({ where: { id } }));
}

function toRival({ id, name, team }: { id: string; name: string; team: unknown }): Rival {
  const { kit, instructions, squad } = storedTeamSchema.parse(team);
  return { id, name, kit, instructions, squad };
}
