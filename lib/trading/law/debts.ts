import { allowedPart, recordBenefit, recordGift } from "@/lib/fair-play";
import { refreshGround, settle, storeOf, tillOf } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { balanceOf, EVERYONE, refresh, transfer, type Context, type Holding } from "@/lib/platform";
import type { Resource } from "@/lib/platform/rules/resources";
import { withdraw, type Offer } from "../market/offers";
import { loadParty } from "../market/traders";
import { CASES_PAGE, namesIn, partiesTo, type Case } from "./cases";
import { refreshLaw } from "./laws";

/** Where a debtor's goods can be: the store, then the takings that he has left uncollected. */
async function pocketsOf(context: Context, clubId: string, resource: Resource): Promise<[Holding, number][]> {
  const { buildings } = await settle(context, clubId);
  const stock = await balanceOf(context.db, storeOf(clubId));
  const tills = buildings.map(({ kind, takings }): [Holding, number] => [tillOf(clubId, kind), takings[resource]]);
  return [[storeOf(clubId), stock[resource]], ...tills];
}

export async function withdrawOffers(context: Context, offererId: string): Promise<void> {
  const offers = (await context.db.marketOffer.findMany({ where: { offererId, status: "open" } })) as Offer[];
  await withdraw(context, offers, "cancelled");
}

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
  const payments = (await pocketsOf(context, fromId, resource)).map(([from, held]) => {
    const amount = Math.min(held, due - paid);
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
