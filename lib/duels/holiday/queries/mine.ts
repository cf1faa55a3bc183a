import { anyClub, defineQuery, nothing } from "@/lib/platform";
import type { WorldInstant } from "@/lib/platform/rules/time";
import { toReal } from "@/lib/platform/rules/timeline";
import { earliestReturn, nextDeclaration, stageOf, startOf } from "../../rules/holiday/dates";
import { earliestStart, latestHoliday } from "../lookup";

export const myHoliday = defineQuery({
  name: "holiday.mine",
  summary: "The caller's holiday if one is declared or under way, and when another could be declared and would begin",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, worldNow, runtime } = reader;
    const real = (time: WorldInstant): number => toReal(runtime.timeline, time);
    const [latest, start] = [await latestHoliday(db, clubId), await earliestStart(reader, clubId)];
    const stage = stageOf(latest, worldNow);
    return {
      holiday:
        latest && stage !== "none"
          ? {
              stage,
              startsAt: real(latest.startsAt),
              endsAt: real(latest.endsAt),
              returnFrom: real(earliestReturn(latest)),
            }
          : null,
      declareFrom: latest && nextDeclaration(latest) > worldNow ? real(nextDeclaration(latest)) : null,
      wouldStartAt: real(start),
      isHeldByAttack: start > startOf(worldNow, null),
      worldSpeed: runtime.config.worldSpeed,
    };
  },
});
