import { z } from "zod";
import { defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { giveRank } from "../ranks";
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
    const heir = memberOf(roster, clubId);
    // In this order, since the database allows one Jarl even for a moment.
    await giveRank(context, roster, memberOf(roster, jarl.clubId), heir.role);
    await giveRank(context, roster, heir, "jarl");
    return {};
  },
});
