import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, nothing, refuse } from "@/lib/platform";
import { earliestReturn, stageOf } from "../../rules/holiday/dates";
import { longWaitUntil } from "../../wait";
import { comeBack } from "../changes";
import { latestHoliday } from "../lookup";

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
    if (worldNow < earliestReturn(latest))
      throw refuse("holiday.tooShort", longWaitUntil(context, earliestReturn(latest)));
    await db.holiday.updateMany({ where: { clubId }, data: { endsAt: worldNow } });
    await comeBack(context, clubId);
    return {};
  },
});
