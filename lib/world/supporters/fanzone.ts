import { z } from "zod";
import { groundSubject } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineJob, schedule, type Context } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { loadSite } from "../map/sites";
import { supportersPage } from "../marches/notices";
import { nextGroup } from "../rules/supporters/recruiting";
import { kindInput } from "./inputs";
import { grantSupporters } from "./upkeep";

/** Starts on a ground's oldest order unless it is already being served. It says whether there is one. */
export async function serveOrders(context: Context, siteId: string): Promise<boolean> {
  const order = await context.db.recruitment.findFirst({ where: { siteId }, orderBy: { id: "asc" } });
  if (order?.nextAt === null) {
    const nextAt = after(context.worldNow, nextGroup(order) * order.each);
    await context.db.recruitment.updateMany({ where: { id: order.id }, data: { nextAt } });
    await schedule(context, enrol, nextAt, { siteId });
  }
  return order !== null;
}

export const enrol = defineJob({
  name: "supporters.enrol",
  clock: "world",
  payload: z.object({ siteId: z.string() }),
  subjects: ({ siteId }) => [groundSubject(siteId)],
  async run(context, { siteId }): Promise<void> {
    const { db, worldNow } = context;
    const order = await db.recruitment.findFirst({ where: { siteId, nextAt: { lte: worldNow } } });
    if (!order) return;
    const [where, joining] = [{ id: order.id }, nextGroup(order)];
    if (joining === order.left) await db.recruitment.deleteMany({ where });
    else await db.recruitment.updateMany({ where, data: { left: order.left - joining, nextAt: null } });
    await grantSupporters(context, siteId, { [kindInput.parse(order.kind)]: joining });
    if (await serveOrders(context, siteId)) return;
    const site = await loadSite(db, siteId);
    const params = { place: site.name ?? "" };
    await notify(context, [site.clubId ?? siteId], { kind: "recruitsReady", params, href: supportersPage(site) });
  },
});
