import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useHasConnected } from "@/components/data/use-connection";
import { UnreadMark } from "./unread-mark";
import { useChatUnread } from "./use-chat-unread";

function Count({ className }: { className?: string }): ReactNode {
  const [{ unreadIds }, path] = [useChatUnread(), usePathname()];
  return <UnreadMark count={path === "/alliance" ? 0 : unreadIds.length} className={className} />;
}

/** How much of the chat is unread. Not on the chat's own page, where it would blink at every message. */
export function ChatMark({ className }: { className?: string }): ReactNode {
  return useHasConnected() && <Count className={className} />;
}
