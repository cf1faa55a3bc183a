import type { Db } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { storedDetails } from "../rules/details";
import { pushedTo, type Evidence } from "../rules/evidence";

/** What can still be taken back from each of a case's people. Goods that an earlier ruling took are not taken twice. */
export async function loadPushed(db: Db, evidence: Evidence): Promise<(accountId: string) => number> {
  const earlier = await db.ruling.findMany({
    where: { outcome: "takeBack", undoneAt: null, accountId: { in: evidence.transfers.map(({ toId }) => toId) } },
  });
  return (accountId) => {
    const since = Math.min(...evidence.transfers.flatMap(({ toId, firstAt }) => (toId === accountId ? firstAt : [])));
    const rulings = earlier.filter((ruling) => ruling.accountId === accountId && +ruling.at >= since);
    const taken = sumBy(rulings, ({ details }) => storedDetails.parse(details).amount ?? 0);
    return Math.max(0, pushedTo(evidence, accountId) - taken);
  };
}
