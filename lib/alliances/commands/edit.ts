import { z } from "zod";
import { requireVoice } from "@/lib/clubs";
import { defineCommand, nothing, proseInput } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { writeLog } from "../log";
import { loadRoster, memberIds, refreshAlliance } from "../roster";
import { ALLIANCE_DESCRIPTION } from "../rules/balance";

export const edit = defineCommand({
  name: "alliance.edit",
  summary: "Changes the description, or whether applications are taken. What is left out stays as it is",
  access: memberWhoMay("editSettings"),
  input: z.object({ description: proseInput(ALLIANCE_DESCRIPTION).optional(), recruiting: z.boolean().optional() }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId: by }, changes) {
    const roster = await loadRoster(context.db, allianceId);
    const { description = roster.description, recruiting = roster.recruiting } = changes;
    if (description !== roster.description) await requireVoice(context, by, description);
    await context.db.alliance.updateMany({ where: { id: allianceId }, data: { description, recruiting } });
    if (description !== roster.description) await writeLog(context, allianceId, { kind: "settings.described", by });
    if (recruiting !== roster.recruiting) {
      await writeLog(context, allianceId, { kind: recruiting ? "settings.opened" : "settings.closed", by });
    }
    refreshAlliance(context, memberIds(roster));
    return {};
  },
});
