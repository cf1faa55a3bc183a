import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { defineCommand, forbid, nothing, rowIdInput } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../../access";
import { writeLog } from "../../log";
import { mayEndCircular } from "../../rules/talk";
import { activeCircular, refreshCirculars } from "../circulars";

export const endCircular = defineCommand({
  name: "alliance.endCircular",
  summary: "Ends a circular early: the caller's own, or one by someone of lower rank or no longer a member",
  access: memberWhoMay("sendCirculars"),
  input: z.object({ circularId: rowIdInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, officer, { circularId }) {
    const { db, now } = context;
    const { allianceId } = officer;
    const { clubId } = await activeCircular(context, allianceId, circularId);
    const author = await db.allianceMember.findFirst({ where: { clubId, allianceId } });
    if (!mayEndCircular(officer, author ?? undefined)) throw forbid("talk.notYourCircular");
    await db.circular.updateMany({ where: { id: circularId }, data: { endsAt: new Date(now) } });
    const params = { club: (await loadBadge(db, clubId)).name };
    await writeLog(context, allianceId, { kind: "talk.circularEnded", by: officer.clubId, params });
    await refreshCirculars(context, allianceId);
    return {};
  },
});
