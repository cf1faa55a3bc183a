import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineJob } from "@/lib/platform";
import { allianceSubject } from "../access";
import { closeApplication } from "../applications";

export const lapseApplication = defineJob({
  name: "alliance.lapseApplication",
  clock: "world",
  payload: z.object({ allianceId: z.string(), clubId: z.string() }),
  subjects: ({ allianceId, clubId }) => [allianceSubject(allianceId), clubSubject(clubId)],
  async run(context, { allianceId, clubId }) {
    // It may have been answered, or withdrawn and made again with a later date.
    const where = { allianceId, clubId, lapsesAt: { lte: context.worldNow } };
    if ((await context.db.allianceApplication.count({ where })) === 0) return;
    const { name } = await closeApplication(context, allianceId, clubId);
    await notify(context, [clubId], { kind: "applicationLapsed", params: { alliance: name }, href: "/alliance" });
  },
});
