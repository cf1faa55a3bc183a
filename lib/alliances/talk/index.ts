import { dismissCircular } from "./commands/dismiss-circular";
import { endCircular } from "./commands/end-circular";
import { judgeReport } from "./commands/judge-report";
import { markChatRead } from "./commands/mark-chat-read";
import { reportMessage } from "./commands/report-message";
import { say } from "./commands/say";
import { sendCircular } from "./commands/send-circular";
import { chat } from "./queries/chat";
import { circularDesk } from "./queries/circular-desk";
import { circulars } from "./queries/circulars";
import { online } from "./queries/online";
import { reports } from "./queries/reports";
import { unread } from "./queries/unread";

export type { chatRead, messageSaid } from "./chat";
export { forgetOldTalk } from "./forget";
export { showWhoIsOnline } from "./presence";

export const talkCommands = [
  say,
  markChatRead,
  reportMessage,
  judgeReport,
  sendCircular,
  endCircular,
  dismissCircular,
] as const;
export const talkQueries = [chat, unread, online, reports, circulars, circularDesk] as const;
