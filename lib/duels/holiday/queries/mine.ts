import { anyClub, defineQuery, nothing, shownTime } from "@/lib/platform";
import { earliestReturn, nextDeclaration, stageOf, startOf } from "../../rules/holiday/dates";
import { earliestStart, latestHoliday } from "../lookup";

export const myHoliday = defineQuery({
  name: "holiday.mine",
  summary: "The caller's holiday if one is declared or under way, and when another could be declared and would begin",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, worldNow, runtime } = reader;

    const [latest, start] = [await latestHoliday(db, clubId), await earliestStart(reader, clubId)];
    const stage = stageOf(latest, worldNow);
    return {
      holiday:
        latest && stage !== "none"
          ? {
              stage,
              startsAt: shownTime(reader, latest.startsAt),
              endsAt: shownTime(reader, latest.endsAt),
              returnFrom: shownTime(reader, earliestReturn(latest)),
            }
          : null,
      declareFrom: latest && nextDeclaration(latest) > worldNow ? shownTime(reader, nextDeclaration(latest)) : null,
      wouldStartAt: shownTime(reader, start),
      isHeldByAttack: start > startOf(worldNow, null),
      worldSpeed: runtime.config.worldSpeed,
    };
  },
});
