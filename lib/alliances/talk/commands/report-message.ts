import { countReportsOf, fileReport, reportInput } from "@/lib/fair-play";
import { LINES_OF_CONTEXT } from "@/lib/fair-play/rules/reports";
import { notify } from "@/lib/inbox";
import { defineCommand, missing, nothing, refuse } from "@/lib/platform";
import { anyMember, ownAlliance } from "../../access";
import { may } from "../../rules/permissions";
import { loadMembers, refreshFor } from "../audience";
import { historyStart } from "../chat";

export const reportMessage = defineCommand({
  name: "alliance.reportMessage",
  summary: "Reports a chat message to the officers, which hides it from the caller",
  access: anyMember,
  input: reportInput,
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { messageId, reason }) {
    const { db, now } = context;
    const [message, ...before] = await db.allianceMessage.findMany({
      where: { allianceId, id: { lte: messageId }, at: { gte: historyStart(now) }, takenDown: false },
      orderBy: { id: "desc" },
      take: LINES_OF_CONTEXT + 1,
      include: { club: { select: { id: true, name: true } } },
    });
    if (message?.id !== messageId) throw missing("talk.unknownMessage");
    if (message.clubId === clubId) throw refuse("talk.ownMessage");
    const report = { reporterId: clubId, allianceId, reason, message, before: before.reverse() };
    if (!(await fileReport(context, report))) return {};

    const members = await loadMembers(db, allianceId);
    const judges = members.filter((member) => may(member.role, "judgeReports") && member.clubId !== message.clubId);
    refreshFor(context, [{ clubId }], "alliance.chat");
    refreshFor(context, judges, "alliance.mine", "alliance.reports");
    if ((await countReportsOf(db, allianceId, messageId)) > 1) return {};
    const judgeIds = judges.map((judge) => judge.clubId).filter((id) => id !== clubId);
    const params = { club: message.club.name };
    await notify(context, judgeIds, { kind: "messageReported", params, href: "/alliance/office/reports" });
    return {};
  },
});
