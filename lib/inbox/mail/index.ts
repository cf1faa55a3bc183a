import { block } from "./commands/block";
import { markRead } from "./commands/mark-read";
import { send } from "./commands/send";
import { unblock } from "./commands/unblock";
import { blocked } from "./queries/blocked";
import { conversations } from "./queries/conversations";
import { findClubs } from "./queries/find-clubs";
import { thread } from "./queries/thread";
import { unread } from "./queries/unread";

export const mailCommands = [send, markRead, block, unblock] as const;
export const mailQueries = [conversations, thread, unread, blocked, findClubs] as const;
