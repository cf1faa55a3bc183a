import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { UnreadMark } from "./unread-mark";
import { useChatUnread } from "./use-chat-unread";

/** How much of the chat is unread. Not on the chat's own page, where it would blink at every message. */
export function ChatMark({ className }: { className?: string }): ReactNode {
  const [{ unreadIds }, path] = [useChatUnread(), usePathname()];
  return <UnreadMark count={path === "/alliance" ? 0 : unreadIds.length} className={className} />;
}
