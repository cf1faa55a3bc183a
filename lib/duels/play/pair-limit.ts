import type { Reader } from "@/lib/platform";
import { worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { DUELS_A_PAIR } from "../rules/play/balance";

/** The same as `nextDuelAt` for all of a club's rivals, or just one, in one statement. Ask the answer about any. */
export async function nextDuelsAt(
  { db, worldNow }: Reader,
  clubId: string,
  rivalId?: string,
): Promise<(rivalId: string) => WorldInstant | null> {
  const duels = await db.duel.findMany({
    where: {
      OR: [
        { attackerId: clubId, defenderId: rivalId },
        { attackerId: rivalId, defenderId: clubId },
      ],
      kind: { not: "friendly" },
      worldAt: { gt: worldNow - DUELS_A_PAIR.per },
    },
    orderBy: { worldAt: "desc" },
    select: { attackerId: true, defenderId: true, worldAt: true },
  });
  return (id) => {
    const oldest = duels.filter((duel) => [duel.attackerId, duel.defenderId].includes(id))[DUELS_A_PAIR.max - 1];
    return oldest ? worldInstant(oldest.worldAt + DUELS_A_PAIR.per) : null;
  };
}

/** When two clubs that have played their duels for the day may play another. Null if they may now. */
export async function nextDuelAt(reader: Reader, clubId: string, rivalId: string): Promise<WorldInstant | null> {
  return (await nextDuelsAt(reader, clubId, rivalId))(rivalId);
}
