import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { amountInput, anyClub, defineCommand, refuse, schedule, shownTime } from "@/lib/platform";
import { after, DAY } from "@/lib/platform/rules/time";
import { HOLIDAY_DAYS } from "../../rules/holiday/balance";
import { nextDeclaration, stageOf } from "../../rules/holiday/dates";
import { longWaitUntil } from "../../wait";
import { refreshHoliday } from "../changes";
import { beginHoliday } from "../jobs/begin";
import { endHoliday } from "../jobs/end";
import { earliestStart, latestHoliday } from "../lookup";

export const declareHoliday = defineCommand({
  name: "holiday.declare",
  summary: "Declares a holiday. It begins in 12 hours, or once the attacks already on the road have landed",
  access: anyClub,
  input: z.object({ days: amountInput(HOLIDAY_DAYS) }),
  output: z.object({ startsAt: z.number(), endsAt: z.number() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { days }) {
    const { db, worldNow } = context;
    const latest = await latestHoliday(db, clubId);
    if (stageOf(latest, worldNow) !== "none") throw refuse("holiday.alreadyDeclared");
    if (latest && worldNow < nextDeclaration(latest)) {
      throw refuse("holiday.tooSoon", longWaitUntil(context, nextDeclaration(latest)));
    }
    const startsAt = await earliestStart(context, clubId);
    const endsAt = after(startsAt, days * DAY);
    await db.holiday.upsert({ where: { clubId }, create: { clubId, startsAt, endsAt }, update: { startsAt, endsAt } });
    await schedule(context, beginHoliday, startsAt, { clubId });
    await schedule(context, endHoliday, endsAt, { clubId });
    refreshHoliday(context, clubId);
    return { startsAt: shownTime(context, startsAt), endsAt: shownTime(context, endsAt) };
  },
});
