import { markRead } from "./commands/mark-read";
import { mailCommands, mailQueries } from "./mail";
import { listNotices } from "./queries/list";
import { unreadNotices } from "./queries/unread";

export { barrierBetween } from "./mail/blocks";
export { forgetOldMail, hideMail, mailbox, type mailArrived } from "./mail/store";
export { noticeArrived, notify, notifyEach, notifyOnce } from "./notify";

export const inboxCommands = [markRead, ...mailCommands] as const;
export const inboxQueries = [listNotices, unreadNotices, ...mailQueries] as const;
