import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineJob } from "@/lib/platform";
import { comeBack } from "../changes";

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
