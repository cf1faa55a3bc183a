import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { amountInput, anyClub, defineCommand, nothing, refuse, schedule, type Reader } from "@/lib/platform";
import { after, DAY, hoursAndMinutes, type WorldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { HOLIDAY_DAYS } from "../rules/holiday/balance";
import { earliestReturn, nextDeclaration, stageOf } from "../rules/holiday/dates";
import { beginHoliday, comeBack, endHoliday, refreshHoliday } from "./jobs";
import { earliestStart, latestHoliday } from "./lookup";

function waitUntil({ now, runtime }: Reader, time: WorldInstant): Record<"days" | "hours" | "minutes", number> {
  const { hours, minutes } = hoursAndMinutes(toReal(runtime.timeline, time) - now);
  return { days: Math.floor(hours / 24), hours: hours % 24, minutes };
}

export const declareHoliday = defineCommand({
  name: "holiday.declare",
  summary: "Declares a holiday. It begins in 12 hours, or once the attacks already on the road have landed",
  access: anyClub,
  input: z.object({ days: amountInput(HOLIDAY_DAYS) }),
  output: z.object({ startsAt: z.number(), endsAt: z.number() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { days }) {
    const { db, worldNow, runtime } = context;
    const latest = await latestHoliday(db, clubId);
    if (stageOf(latest, worldNow) !== "none") throw refuse("holiday.alreadyDeclared");
    if (latest && worldNow < nextDeclaration(latest)) {
      throw refuse("holiday.tooSoon", waitUntil(context, nextDeclaration(latest)));
    }
    const startsAt = await earliestStart(context, clubId);
    const endsAt = after(startsAt, days * DAY);
    await db.holiday.upsert({ where: { clubId }, create: { clubId, startsAt, endsAt }, update: { startsAt, endsAt } });
    await schedule(context, beginHoliday, startsAt, { clubId });
    await schedule(context, endHoliday, endsAt, { clubId });
    refreshHoliday(context, clubId);
    return { startsAt: toReal(runtime.timeline, startsAt), endsAt: toReal(runtime.timeline, endsAt) };
  },
});

export const callOffHoliday = defineCommand({
  name: "holiday.callOff",
  summary: "Calls off a holiday that has not begun. Another can be declared three days later",
  access: anyClub,
  input: nothing,
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    const { db, worldNow } = context;
    if (stageOf(await latestHoliday(db, clubId), worldNow) !== "declared") throw refuse("holiday.nothingToCallOff");
    await db.holiday.updateMany({ where: { clubId }, data: { startsAt: worldNow, endsAt: worldNow } });
    refreshHoliday(context, clubId);
    return {};
  },
});

export const returnFromHoliday = defineCommand({
  name: "holiday.return",
  summary: "Ends a holiday early, once three days of it have passed",
  access: anyClub,
  input: nothing,
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }) {
    const { db, worldNow } = context;
    const latest = await latestHoliday(db, clubId);
    if (!latest || stageOf(latest, worldNow) !== "away") throw refuse("holiday.notAway");
    if (worldNow < earliestReturn(latest)) throw refuse("holiday.tooShort", waitUntil(context, earliestReturn(latest)));
    await db.holiday.updateMany({ where: { clubId }, data: { endsAt: worldNow } });
    await comeBack(context, clubId);
    return {};
  },
});
