export { allowedPart, checkGift, recordGift } from "./gifts";
export { closeChatCase, countChatCases, countReportsOf, loadChatCases, reportedBy } from "./reports/chat-cases";
export { fileReport, forgetOldReports, reportInput } from "./reports/file";
export { reportMail } from "./reports/report-mail";
export { recordBenefit } from "./benefits";
export { clubFrozen, clubThawed, frozenAmong } from "./frozen";
export { housematesOf, sameHousehold } from "./households/members";
