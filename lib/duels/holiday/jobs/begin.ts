import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { setFrozen } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import { defineEvent, defineJob, emit } from "@/lib/platform";
import { refreshHoliday } from "../changes";

const HOLIDAY_PAGE = "/world/grounds/holiday";

/** The club's lock is held, and its production has stopped. */
export const holidayBegan = defineEvent<{ clubId: string }>("holiday.began");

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
