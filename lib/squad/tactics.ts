import { z } from "zod";
import { defineEvent, refuse, type Db } from "@/lib/platform";
import { lineupSchema, type Lineup } from "./rules/lineup";
import type { Player } from "./rules/player";
import type { Objection } from "./rules/selection";

const storedLineupSchema = lineupSchema.extend({ version: z.literal(1) });

/** A handler that throws keeps the line-up from being saved. */
export const lineupChosen = defineEvent<{ clubId: string; lineup: Lineup; squad: readonly Player[] }>(
  "squad.lineupChosen",
);

export function toLineup(stored: unknown): Lineup {
  const { formation, eleven, bench, instructions, duties } = storedLineupSchema.parse(stored);
  return { formation, eleven, bench, instructions, duties };
}

export async function loadLineup(db: Db, clubId: string): Promise<Lineup> {
  const [row] = await db.$queryRaw<{ lineup: unknown }[]>`SELECT lineup FROM "Tactics" WHERE "clubId" = ${clubId}`;
  return toLineup(row?.lineup);
}

export async function storeLineup(db: Db, clubId: string, chosen: Lineup): Promise<void> {
  const lineup = { version: 1, ...chosen } satisfies z.infer<typeof storedLineupSchema>;
  await db.tactics.upsert({
    where: { clubId },
    create: { clubId, lineup },
    update: { lineup },
    select: { clubId: true },
  });
}

export function upholdObjection(objection: Objection | undefined): void {
  if (!objection) return;
  const { reason, ...params } = objection;
  throw refuse(`squad.${reason}`, params);
}
