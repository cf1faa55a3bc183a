import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { setFrozen } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineEvent, defineJob, emit, refresh, type Context } from "@/lib/platform";

const HOLIDAY_PAGE = "/world/grounds/holiday";

/** The club's lock is held, and its production has stopped. */
export const holidayBegan = defineEvent<{ clubId: string }>("holiday.began");

export function refreshHoliday(context: Context, clubId: string): void {
  context.tell([clubId], refresh, { queries: ["holiday", "truce"] });
}

export async function comeBack(context: Context, clubId: string): Promise<void> {
  await setFrozen(context, clubId, "holiday", false);
  refreshHoliday(context, clubId);
}

export const beginHoliday = defineJob({
  name: "holiday.begin",
  clock: "world",
  payload: z.object({ clubId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    const { db, worldNow } = context;
    if ((await db.holiday.count({ where: { clubId, startsAt: worldNow, endsAt: { gt: worldNow } } })) === 0) return;
    await setFrozen(context, clubId, "holiday", true);
    await emit(context, holidayBegan, { clubId });
    await notify(context, [clubId], { kind: "holidayBegan", params: {}, href: HOLIDAY_PAGE });
    refreshHoliday(context, clubId);
  },
});

export const endHoliday = defineJob({
  name: "holiday.end",
  clock: "world",
  payload: z.object({ clubId: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    // It may have been called off or cut short.
    if ((await context.db.holiday.count({ where: { clubId, endsAt: context.worldNow } })) === 0) return;
    await comeBack(context, clubId);
    await notify(context, [clubId], { kind: "holidayEnded", params: {}, href: "/ground" });
  },
});
