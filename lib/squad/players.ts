import { clubFounded } from "@/lib/clubs";
import { defineHandler, missing, type Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "./rules/generate-squad";
import type { SquadPlayer } from "./rules/life";
import { newSquadState, type SquadState } from "./rules/state";
import { storedSquadPlayerSchema, storedStateSchema, toStoredState } from "./rules/stored-state";
import { barStart } from "./rules/tiers";
import { storeLineup, toLineup } from "./tactics";

/** As one value, which the driver reads much faster than twenty rows of lists. */
const playersOf = (clubId: string): Prisma.Sql =>
  Prisma.sql`(SELECT coalesce(json_agg(player ORDER BY number), '[]') FROM "Player" player WHERE "clubId" = ${clubId})`;

/** In shirt order. */
export async function loadSquad(db: Db, clubId: string): Promise<SquadPlayer[]> {
  const [{ players }] = await db.$queryRaw<[{ players: unknown[] }]>`SELECT ${playersOf(clubId)} AS players`;
  return players.map((row) => storedSquadPlayerSchema.parse(row));
}

export async function loadSquadState(db: Db, clubId: string): Promise<SquadState> {
  const [row] = await db.$queryRaw<{ habits: object; players: unknown; lineup: unknown }[]>`
    SELECT habits, lineup, ${playersOf(clubId)} AS players FROM "Squad" JOIN "Tactics" USING ("clubId")
    WHERE "clubId" = ${clubId}`;
  if (!row) throw missing("club.unknown");
  return storedStateSchema.parse({ ...row.habits, players: row.players, lineup: toLineup(row.lineup) });
}

/** The caller holds the club's lock. Players who are no longer in the state are deleted. */
export async function storeSquadState(db: Db, clubId: string, state: SquadState): Promise<void> {
  const { players, lineup, ...habits } = toStoredState(state);
  const rows = players.map((player) => ({ ...player, clubId, experience: barStart(player.tier ?? 1) }));
  await db.player.deleteMany({ where: { clubId, id: { notIn: players.map(({ id }) => id) } } });
  await db.$write`
    INSERT INTO "Player" SELECT * FROM jsonb_populate_recordset(NULL::"Player", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT (id) DO UPDATE SET age = excluded.age, traits = excluded.traits, "onTrial" = excluded."onTrial",
      attributes = excluded.attributes, life = excluded.life`;
  await db.squad.upsert({
    where: { clubId },
    create: { clubId, habits },
    update: { habits },
    select: { clubId: true },
  });
  await storeLineup(db, clubId, lineup);
}

/** Loads the squad, changes it by a rule, and stores it. */
export async function changeSquad(
  db: Db,
  clubId: string,
  rule: (state: SquadState) => SquadState,
): Promise<SquadState> {
  const state = rule(await loadSquadState(db, clubId));
  await storeSquadState(db, clubId, state);
  return state;
}

export function playerIn({ players }: SquadState, playerId: string): SquadPlayer {
  const player = players.find(({ id }) => id === playerId);
  if (!player) throw missing("squad.notInSquad", { playerId });
  return player;
}

export const signFirstSquad = defineHandler(clubFounded, async ({ db, runtime }, { clubId }) => {
  const players = generateFirstSquad(seededRandom(runtime.seed, "squad", clubId), clubId);
  await storeSquadState(db, clubId, newSquadState(players, clubId));
});
