import { loadChatCases } from "@/lib/fair-play";
import { defineQuery, nothing } from "@/lib/platform";
import { memberWhoMay } from "../../access";

export const reports = defineQuery({
  name: "alliance.reports",
  summary: "Reported chat messages that wait for the caller's verdict, oldest first, each with what led up to it",
  access: memberWhoMay("judgeReports"),
  input: nothing,
  run: async ({ db }, judge) => ({ cases: await loadChatCases(db, judge) }),
});
