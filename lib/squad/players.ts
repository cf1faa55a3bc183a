import { clubFounded } from "@/lib/clubs";
import { defineHandler, type Db } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "./rules/generate-squad";
import { pickLineup } from "./rules/pick-lineup";
import type { Player } from "./rules/player";
import { eligible } from "./rules/selection";
import { storedPlayerSchema, toStoredPlayer } from "./rules/stored-player";
import { storeLineup } from "./tactics";

/** In shirt order. */
export async function loadSquad(db: Db, clubId: string): Promise<Player[]> {
  const rows = await db.player.findMany({ where: { clubId }, orderBy: { number: "asc" } });
  return rows.map((row) => storedPlayerSchema.parse(row));
}

export const signFirstSquad = defineHandler(clubFounded, async ({ db, runtime }, { clubId }) => {
  const squad = generateFirstSquad(seededRandom(runtime.seed, "squad", clubId), clubId);
  await db.player.createMany({ data: squad.map((player) => ({ ...toStoredPlayer(player), clubId })) });
  await storeLineup(db, clubId, pickLineup(eligible(squad)));
});
