import { deposit, groundInput, groundNow } from "@/lib/ground";
import { refundProblem } from "@/lib/ground/rules/refunds";
import { anyClub, defineCommand, missing, nothing, refuse, rowIdInput } from "@/lib/platform";
import { ownGroundSite } from "../../marches/depart";
import { priceOf } from "../../rules/supporters/recruiting";
import { serveOrders } from "../fanzone";
import { kindInput, thatGround } from "../inputs";
import { refreshSupporters } from "../refresh";

export const cancelOrder = defineCommand({
  name: "supporters.cancelOrder",
  summary: "Refunds exactly what was paid for those of an order who haven't joined yet",
  access: anyClub,
  input: groundInput.extend({ orderId: rowIdInput }),
  output: nothing,
  subjects: thatGround,
  async run(context, { clubId }, { groundId: siteId = clubId, orderId: id }) {
    const { db } = context;
    await ownGroundSite(db, clubId, siteId);
    const order = await db.recruitment.findFirst({ where: { id, siteId } });
    if (!order) throw missing("supporters.unknownOrder");
    const problem = refundProblem(await groundNow(context, siteId), order.paidAt, context.worldNow);
    if (problem) throw refuse(`supporters.${problem.reason}`);
    await db.recruitment.deleteMany({ where: { id } });
    const amounts = priceOf(kindInput.parse(order.kind), order.left, order.cost ?? undefined);
    await deposit(context, siteId, { from: "source:refund", amounts, reason: "recruitingRefund" });
    await serveOrders(context, siteId);
    refreshSupporters(context, [clubId]);
    return {};
  },
});
