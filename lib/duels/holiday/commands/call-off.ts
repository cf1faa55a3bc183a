import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing, refuse } from "@/lib/platform";
import { stageOf } from "../../rules/holiday/dates";
import { refreshHoliday } from "../changes";
import { latestHoliday } from "../lookup";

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
