import { deposit } from "@/lib/ground";
import { isEmpty, NO_STOCK } from "@/lib/ground/rules/stock";
import type { Context } from "@/lib/platform";
import { NOBODY, troopsOf, without, type Troops } from "../rules/supporters/troops";
import { joinGarrison } from "../supporters/garrisons";
import { refreshSupporters } from "../supporters/refresh";
import { feed } from "../supporters/upkeep";
import { findMarch, roadOf, saveMarches, type March } from "./march";

// What may be done with a march that has just reached the far end, while the locks of its arrival are held.

async function alter(context: Context, marchId: string, change: (march: March) => Promise<March>): Promise<void> {
  const march = await findMarch(context.db, marchId);
  if (!march) return;
  await saveMarches(context, [await change(march)]);
  await feed(context, [march.homeId, march.siteId ?? march.homeId]);
  refreshSupporters(context, [march.clubId, march.targetClubId]);
}

/** Its supporters stay at the site: as guests, or with `adopt` as that ground's own. */
export async function station(
  context: Context,
  marchId: string,
  siteId: string,
  { adopt = false } = {},
): Promise<void> {
  await alter(context, marchId, async (march) => {
    const { clubId, homeId, troops } = march;
    await joinGarrison(context, { siteId, homeId: adopt ? siteId : homeId, clubId, troops });
    return { ...march, troops: NOBODY };
  });
  if (adopt) await feed(context, [siteId]);
}

/** Some of its supporters are used up, as a Dealmaker is by a deal. */
export function dismiss(context: Context, marchId: string, used: Partial<Troops>): Promise<void> {
  return alter(context, marchId, (march) =>
    Promise.resolve({ ...march, troops: without(march.troops, troopsOf(used)) }),
  );
}

/** Its cargo goes into a ground's store. */
export function unload(context: Context, marchId: string, groundId: string): Promise<void> {
  return alter(context, marchId, async (march) => {
    const payment = { from: roadOf(march.clubId), amounts: march.cargo, reason: "road" };
    if (!isEmpty(march.cargo)) await deposit(context, groundId, payment);
    return { ...march, cargo: NO_STOCK };
  });
}
