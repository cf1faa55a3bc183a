import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineCommand, idInput, nothing } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { closeApplication } from "../applications";
import { writeLog } from "../log";

export const rejectApplication = defineCommand({
  name: "alliance.rejectApplication",
  summary: "Turns an applicant down",
  access: memberWhoMay("admit"),
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId: by }, { clubId }) {
    const { name } = await closeApplication(context, allianceId, clubId);
    await notify(context, [clubId], { kind: "applicationRejected", params: { alliance: name }, href: "/alliance" });
    const params = { club: (await loadBadge(context.db, clubId)).name };
    await writeLog(context, allianceId, { kind: "members.rejected", by, params });
    return {};
  },
});
