import { refresh, type Context, type Db } from "@/lib/platform";
import { afterExperience, inTier } from "./rules/consolidation";
import type { SquadPlayer } from "./rules/life";
import { storedSquadPlayerSchema } from "./rules/stored-state";
import { matchExperience, type Tier } from "./rules/tiers";

/** Each player's experience, by his id. */
export async function loadExperience(db: Db, clubId: string): Promise<Map<string, number>> {
  const rows = await db.player.findMany({ where: { clubId }, select: { id: true, experience: true } });
  return new Map(rows.map(({ id, experience }) => [id, experience]));
}

/** The only writer of tier and experience. It writes no base. */
async function storeGrowth(
  context: Context,
  clubId: string,
  grown: readonly { player: SquadPlayer; experience: number }[],
): Promise<void> {
  const rows = grown.map(({ player: { id, tier, life }, experience }) => ({ id, tier, life, experience }));
  await context.db.$write`
    UPDATE "Player" SET tier = grown.tier, life = grown.life, experience = grown.experience
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS grown(id text, tier int, life jsonb, experience int)
    WHERE "Player".id = grown.id`;
  context.tell([clubId], refresh, { queries: ["squad", "cards", "ground.footballers"] });
}

/** Amounts are by player id. Anyone who is not the club's is passed over. The caller holds the club's lock. */
export async function grantExperience(
  context: Context,
  clubId: string,
  amounts: ReadonlyMap<string, number>,
): Promise<void> {
  const rows = await context.db.player.findMany({ where: { clubId, id: { in: [...amounts.keys()] } } });
  const grown = rows.map((row) => {
    const experience = row.experience + (amounts.get(row.id) ?? 0);
    return { player: afterExperience(storedSquadPlayerSchema.parse(row), row.experience, experience), experience };
  });
  await storeGrowth(context, clubId, grown);
}

/** Experience by minutes played. Call it once a match and side, holding that club's lock. */
export function grantMatchExperience(
  context: Context,
  clubId: string,
  played: readonly { readonly playerId: string; readonly minutes: number }[],
): Promise<void> {
  const amounts = new Map(played.map(({ playerId, minutes }) => [playerId, matchExperience(minutes)]));
  return grantExperience(context, clubId, amounts);
}

export async function raiseTier(context: Context, clubId: string, playerId: string, tier: Tier): Promise<void> {
  const row = await context.db.player.findUniqueOrThrow({ where: { id: playerId } });
  const { experience } = row;
  await storeGrowth(context, clubId, [
    { player: inTier(storedSquadPlayerSchema.parse(row), tier, experience), experience },
  ]);
}
