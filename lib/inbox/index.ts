import { markRead } from "./commands/mark-read";
import { listNotices } from "./queries/list";
import { unreadNotices } from "./queries/unread";

export { mailCommands, mailQueries } from "./mail";
export { barrierBetween } from "./mail/blocks";
export { forgetOldMail, hideMail, mailbox, type mailArrived } from "./mail/store";
export { noticeArrived, notify, notifyOnce } from "./notify";

export const inboxCommands = [markRead] as const;
export const inboxQueries = [listNotices, unreadNotices] as const;
