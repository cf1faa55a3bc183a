import { groundInput, groundNow, spend } from "@/lib/ground";
import { levelOf } from "@/lib/ground/rules/estate";
import { isFrozen } from "@/lib/ground/rules/modifiers";
import { amountInput, anyClub, defineCommand, nothing, refuse } from "@/lib/platform";
import { ownGroundSite } from "../../marches/depart";
import { MAX_AN_ORDER, MAX_ORDERS, SUPPORTERS } from "../../rules/supporters/balance";
import { priceOf, recruitingTime } from "../../rules/supporters/recruiting";
import { serveOrders } from "../fanzone";
import { kindInput, thatGround } from "../inputs";
import { refreshSupporters } from "../refresh";

export const recruit = defineCommand({
  name: "supporters.recruit",
  summary: "Pays for supporters, who join from the Fanzone after those already on order",
  access: anyClub,
  input: groundInput.extend({ kind: kindInput, count: amountInput({ min: 1, max: MAX_AN_ORDER }) }),
  output: nothing,
  subjects: thatGround,
  async run(context, { clubId }, { groundId: siteId = clubId, kind, count }) {
    const { db } = context;
    await ownGroundSite(db, clubId, siteId);
    const ground = await groundNow(context, siteId);
    const fanzone = levelOf(ground, "fanzone");
    if (fanzone === 0) throw refuse("supporters.noFanzone");
    if (isFrozen(ground)) throw refuse("march.ownClosed");
    if ((await db.recruitment.count({ where: { siteId } })) >= MAX_ORDERS) {
      throw refuse("supporters.tooManyOrders", { max: MAX_ORDERS });
    }
    await spend(context, siteId, { to: "sink:recruiting", amounts: priceOf(kind, count), reason: "recruiting" });
    await db.recruitment.createMany({
      data: {
        siteId,
        kind,
        left: count,
        each: recruitingTime(kind, fanzone),
        paidAt: context.worldNow,
        cost: SUPPORTERS[kind].cost,
      },
    });
    await serveOrders(context, siteId);
    refreshSupporters(context, [clubId]);
    return {};
  },
});
