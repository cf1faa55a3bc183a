import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { closeChatCase } from "@/lib/fair-play";
import { notify } from "@/lib/inbox";
import { defineCommand, nothing, rowIdInput } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../../access";
import { writeLog } from "../../log";
import { may } from "../../rules/permissions";
import { loadMembers, refreshFor } from "../audience";

export const judgeReport = defineCommand({
  name: "alliance.judgeReport",
  summary: "Takes a reported chat message down for everyone, or dismisses its reports. Never one's own",
  access: memberWhoMay("judgeReports"),
  input: z.object({ messageId: rowIdInput, verdict: z.enum(["takenDown", "dismissed"]) }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, judge, { messageId, verdict }) {
    const { db } = context;
    const { allianceId } = judge;
    const author = await loadBadge(db, await closeChatCase(db, judge, messageId, verdict));
    await writeLog(context, allianceId, { kind: `talk.${verdict}`, by: judge.clubId, params: { club: author.name } });
    const members = await loadMembers(db, allianceId);
    const judges = members.filter(({ role }) => may(role, "judgeReports"));
    refreshFor(context, judges, "alliance.mine", "alliance.reports");
    if (verdict === "dismissed") return {};
    // The row stays, as a gap in the chat and as one of its author's ten a minute.
    await db.allianceMessage.updateMany({ where: { id: messageId }, data: { text: "", takenDown: true } });
    refreshFor(context, members, "alliance.chat", "alliance.unread");
    await notify(context, [author.id], { kind: "messageTakenDown", params: {}, href: "/alliance" });
    return {};
  },
});
