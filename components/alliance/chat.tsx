import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { ChatComposer } from "./chat-composer";
import { ChatLog } from "./chat-log";
import { mergeMessages } from "./merge-messages";
import type { Message } from "./views";

export function Chat({ allianceId, ownClubId }: { allianceId: string; ownClubId: string }): ReactNode {
  const t = useTranslations("alliance.chat");
  const history = useGameQuery("alliance.chat");
  // Kept apart from the history, where a slow fetch would overwrite them.
  const [heard, setHeard] = useState<readonly Message[]>([]);
  useNews("alliance.message", (message) => setHeard((earlier) => mergeMessages(earlier, [message])));
  // Nothing was listening while another page was open.
  const { refetch } = history;
  useEffect(() => void refetch(), [refetch]);

  return (
    <Panel flush>
      <h2 className="sr-only">{t("title")}</h2>
      <Loaded query={history}>
        {({ messages }) => (
          <ChatLog
            messages={mergeMessages(messages, heard).filter((message) => message.allianceId === allianceId)}
            ownClubId={ownClubId}
          />
        )}
      </Loaded>
      <ChatComposer />
    </Panel>
  );
}
