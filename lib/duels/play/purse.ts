import { loadWarehouse } from "@/lib/ground";
import { totalOf } from "@/lib/ground/rules/stock";
import type { Reader } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { CHALLENGE_PURSE } from "../rules/play/balance";
import { purseOf } from "../rules/play/pool";
import { toDuel, type Duel } from "./duel";
import { stakeOf } from "./pool";

/** One that is still being played counts for all that it could win. */
const winningsOf = ({ result, terms }: Duel): number =>
  result ? totalOf(result.loot) : Math.min(terms.carry ?? Infinity, totalOf(stakeOf(terms.pool).pool));

/** How much more a club's challenges can win it now. To act on the answer, hold its lock. */
export async function purseLeft({ db, worldNow }: Reader, clubId: string): Promise<number> {
  const lately = await db.duel.findMany({
    where: { attackerId: clubId, kind: "challenge", worldAt: { gt: worldNow - CHALLENGE_PURSE.per } },
  });
  const won = sumBy(lately, (row) => winningsOf(toDuel(row)));
  return Math.max(0, purseOf((await loadWarehouse(db, clubId)).hourly) - won);
}
