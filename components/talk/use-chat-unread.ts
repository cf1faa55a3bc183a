import { useQueryClient } from "@tanstack/react-query";
import { queryKey } from "@/components/data/query-key";
import { refreshQueries } from "@/components/data/refresh-queries";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import { CHAT_HISTORY } from "@/lib/alliances/rules/talk";
import type { View } from "@/lib/game/types";

type Unread = View<"alliance.unread">;

/** The ids of the unread chat messages. The news keeps them up to date, so a message costs no member a request. */
export function useChatUnread(): { unreadIds: readonly number[]; clearUpTo: (messageId: number) => void } {
  const client = useQueryClient();
  const key = queryKey("alliance.unread");

  function change(messageIds: (unread: Unread) => number[]): void {
    client.setQueryData<Unread>(key, (unread) => unread && { ...unread, messageIds: messageIds(unread) });
    // A fetch that is under way may have been answered before this news, and would overwrite it.
    if (client.isFetching({ queryKey: key })) void refreshQueries(client, ["alliance.unread"]);
  }

  useNews("alliance.message", ({ id, club }) =>
    change(({ clubId, messageIds }) =>
      club.id === clubId || messageIds.includes(id) ? messageIds : [...messageIds, id].slice(-CHAT_HISTORY.messages),
    ),
  );
  const clearUpTo = (messageId: number): void => change(({ messageIds }) => messageIds.filter((id) => id > messageId));
  useNews("alliance.chatRead", ({ messageId }) => clearUpTo(messageId));
  return { unreadIds: useGameQuery("alliance.unread").data?.messageIds ?? [], clearUpTo };
}
