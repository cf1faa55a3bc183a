import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { useCommand } from "@/components/data/use-command";
import { useConnection } from "@/components/data/use-connection";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { CHAT_HISTORY, CHAT_MESSAGE } from "@/lib/alliances/rules/talk";
import type { NewsPayload } from "@/lib/game/types";
import { Composer } from "./composer";
import { mergeMessages } from "./merge-messages";
import { MessageLog } from "./message-log";
import { useReporting } from "./reporting";
import { useBookmark } from "./use-bookmark";
import { useChatUnread } from "./use-chat-unread";
import { OnlineCount } from "./who-is-online";

export function Chat(): ReactNode {
  const t = useTranslations("alliance.chat");
  const { alliance, clubId } = useMembership();
  const history = useGameQuery("alliance.chat");
  // Kept apart from the history, where a slow fetch would overwrite them.
  const [heard, setHeard] = useState<readonly NewsPayload<"alliance.message">[]>([]);
  useNews("alliance.message", (message) => setHeard((earlier) => mergeMessages(earlier, [message])));
  // Nothing was listening while another page was open.
  const { refetch } = history;
  useEffect(() => void refetch(), [refetch]);

  // One's own message comes back down the socket, when there is one.
  const say = useCommand("alliance.say", { refreshes: useConnection() === "live" ? [] : ["alliance.chat"] });
  const [{ unreadIds, clearUpTo }, bookmark] = [useChatUnread(), useBookmark()];
  const reporting = useReporting("chat");

  function read(messageId: number): void {
    clearUpTo(messageId);
    bookmark(messageId);
  }

  return (
    <Panel flush>
      <h2 className="sr-only">{t("title")}</h2>
      <div className="flex items-center justify-between gap-2 border-b-2 border-edge pl-3 sm:pl-4">
        <OnlineCount />
        {reporting.control}
      </div>
      <Loaded query={history}>
        {({ messages }) => (
          <MessageLog
            // The history comes second, since it knows what has been hidden since it was heard.
            messages={mergeMessages(heard, messages).filter(({ allianceId }) => allianceId === alliance.id)}
            ownClubId={clubId}
            firstUnreadId={unreadIds[0] ?? null}
            onRead={read}
            onReport={reporting.onReport}
            kept={CHAT_HISTORY}
            className="[--around:29.5rem]"
            empty={
              <EmptyState icon="chat" title={t("empty.title")}>
                {t("empty.text")}
              </EmptyState>
            }
          />
        )}
      </Loaded>
      <Composer limit={CHAT_MESSAGE.max} busy={say.isPending} onSend={(text) => say.mutateAsync({ text })} />
    </Panel>
  );
}
