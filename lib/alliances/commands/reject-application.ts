import { z } from "zod";
import { notify } from "@/lib/inbox";
import { defineCommand, idInput, nothing } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { closeApplication } from "../applications";

export const rejectApplication = defineCommand({
  name: "alliance.rejectApplication",
  summary: "Turns an applicant down",
  access: memberWhoMay("admit"),
  input: z.object({ clubId: idInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId }, { clubId }) {
    const { name } = await closeApplication(context, allianceId, clubId);
    await notify(context, [clubId], { kind: "applicationRejected", params: { alliance: name }, href: "/alliance" });
    return {};
  },
});
