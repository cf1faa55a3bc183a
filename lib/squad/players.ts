import { clubFounded } from "@/lib/clubs";
import { defineHandler, missing, type Db } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "./rules/generate-squad";
import type { SquadPlayer } from "./rules/life";
import { newSquadState, type SquadState } from "./rules/state";
import { storedSquadPlayerSchema, storedStateSchema, toStoredState } from "./rules/stored-state";
import { barStart } from "./rules/tiers";
import { loadLineup, storeLineup } from "./tactics";

/** In shirt order. */
export async function loadSquad(db: Db, clubId: string): Promise<SquadPlayer[]> {
  const rows = await db.player.findMany({ where: { clubId }, orderBy: { number: "asc" } });
  return rows.map((row) => storedSquadPlayerSchema.parse(row));
}

export async function loadSquadState(db: Db, clubId: string): Promise<SquadState> {
  const players = await db.player.findMany({ where: { clubId }, orderBy: { number: "asc" } });
  const { habits } = await db.squad.findUniqueOrThrow({ where: { clubId } });
  return storedStateSchema.parse({ ...(habits as object), players, lineup: await loadLineup(db, clubId) });
}

/** The caller holds the club's lock. Players who are no longer in the state are deleted. */
export async function storeSquadState(db: Db, clubId: string, state: SquadState): Promise<void> {
  const { players, lineup, ...habits } = toStoredState(state);
  const rows = players.map((player) => ({ ...player, clubId, experience: barStart(player.tier ?? 1) }));
  await db.player.deleteMany({ where: { clubId, id: { notIn: players.map(({ id }) => id) } } });
  await db.$executeRaw`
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
