import { z } from "zod";
import { defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { loadContenders } from "../contenders";
import { watchJarl } from "../jobs/check-jarl";
import { writeLog } from "../log";
import { swapWithJarl } from "../ranks";
import { loadRoster, memberOf } from "../roster";

export const handOver = defineCommand({
  name: "alliance.handOver",
  summary: "Makes another member the Jarl; the old Jarl takes their rank",
  access: memberWhoMay("handOver"),
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, jarl, { clubId }) {
    if (clubId === jarl.clubId) throw refuse("alliance.alreadyJarl");
    const roster = await loadRoster(context.db, jarl.allianceId);
    const heir = memberOf({ members: await loadContenders(context, roster) }, clubId);
    if (heir.isBanned) throw refuse("fairPlay.heirBanned", { club: heir.club.name });
    await swapWithJarl(context, roster, memberOf(roster, jarl.clubId), heir);
    await writeLog(context, roster.id, {
      kind: "members.handedOver",
      by: jarl.clubId,
      params: { club: heir.club.name },
    });
    await watchJarl(context, roster.id, heir);
    return {};
  },
});
