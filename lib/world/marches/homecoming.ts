import { z } from "zod";
import { deposit, groundSubject } from "@/lib/ground";
import { isEmpty } from "@/lib/ground/rules/stock";
import { defineJob, scheduleEach, type Context } from "@/lib/platform";
import { after, type WorldInstant } from "@/lib/platform/rules/time";
import { travelTime } from "../rules/map/cells";
import { joinGarrison } from "../supporters/garrisons";
import { refreshSupporters } from "../supporters/refresh";
import { feed } from "../supporters/upkeep";
import { findMarch, isSpent, roadOf, saveMarches, type March } from "./march";

export const comeHome = defineJob({
  name: "march.comeHome",
  clock: "world",
  payload: z.object({ marchId: z.string(), homeId: z.string() }),
  subjects: ({ homeId }) => [groundSubject(homeId)],
  async run(context, { marchId, homeId }) {
    const march = await findMarch(context.db, marchId);
    // One whose home was conquered has another job, at its new home.
    if (march?.homeId !== homeId) return;
    const { clubId, troops, cargo, leg, mission } = march;
    await context.db.march.deleteMany({ where: { id: marchId } });
    await joinGarrison(context, { siteId: homeId, homeId, clubId, troops });
    if (!isEmpty(cargo)) {
      const reason = mission === "attack" ? "lootHome" : "roadReturned";
      await deposit(context, homeId, { from: roadOf(clubId), amounts: cargo, reason });
    }
    if (leg === "resting") await feed(context, [homeId]);
    refreshSupporters(context, [clubId]);
  },
});

/** The march on its way home from the far end, or from as far as it had got if `travelled` is given. */
export function homeward(march: March, now: WorldInstant, travelled?: number): March {
  const journey = travelTime(march, march.home, march.pace);
  const arrivesAt = after(now, Math.min(journey, travelled ?? journey));
  // As if it had left the far end, so that its place on the map follows from its two times.
  return { ...march, leg: "back", departedAt: after(arrivesAt, -journey), arrivesAt };
}

/** Stores marches, and expects at home those that are on their way there or resting. */
export async function saveAndExpect(context: Context, marches: readonly March[]): Promise<void> {
  await saveMarches(context, marches);
  const expected = marches.filter((march) => (march.leg === "back" || march.leg === "resting") && !isSpent(march));
  const entries = expected.map(({ id, homeId, arrivesAt }) => ({ dueAt: arrivesAt, payload: { marchId: id, homeId } }));
  await scheduleEach(context, comeHome, entries);
}
