import { allowedPart, recordBenefit, recordGift } from "@/lib/fair-play";
import { pocketsOf, refreshGround, settle, storeOf } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { balanceOf, EVERYONE, refresh, transfer, type Context } from "@/lib/platform";
import type { Resource } from "@/lib/platform/rules/resources";
import { withdrawOffers } from "../market/offers";
import { loadParty } from "../market/traders";
import { CASES_PAGE, namesIn, partiesTo, type Case } from "./cases";
import { refreshLaw } from "./laws";

/**
 * Pays as much of a debt as the debtor has, and says how much that was. Both clubs must be locked.
 * A payment counts against the cap on gifts like any other, or staged cases would be a way round it.
 */
export async function collectDebt(context: Context, debt: Case): Promise<number> {
  const { id, culpritId: fromId, victimId: toId, owed } = debt;
  const resource = debt.resource as Resource;
  // Escrow is no hiding place.
  if ((await balanceOf(context.db, storeOf(fromId)))[resource] < owed) await withdrawOffers(context, fromId);
  await settle(context, toId);
  const due = await allowedPart(context, { fromId, toId, amount: owed }, await loadParty(context, toId));
  let paid = 0;
  const payments = pocketsOf(await settle(context, fromId)).map(([from, held]) => {
    const amount = Math.min(held[resource], due - paid);
    paid += amount;
    return { from, to: storeOf(toId), amounts: { [resource]: amount }, reason: "restitution" };
  });
  await transfer(context, ...payments);
  if (paid === 0) return 0;

  await context.db.tradeCase.updateMany({ where: { id }, data: { owed: owed - paid } });
  await recordGift(context, { fromId, toId, amount: paid });
  await recordBenefit(context, { fromClubId: fromId, toClubId: toId, kind: "restitution", amount: paid });
  for (const clubId of partiesTo(debt)) refreshGround(context, clubId);
  await refreshLaw(context, debt.allianceId, partiesTo(debt));
  if (paid === owed) {
    const params = { ...namesIn(debt), resource, award: debt.award };
    await notify(context, partiesTo(debt), { kind: "debtPaid", params, href: CASES_PAGE });
    context.tell([EVERYONE], refresh, { queries: ["market.reputation"] });
  }
  return paid;
}
