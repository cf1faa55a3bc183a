import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { LocalTime } from "@/components/ui/time";
import { CHAT_HISTORY } from "@/lib/alliances/rules/balance";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import type { Message } from "./views";

const SAME_BREATH = 5 * MINUTE;
const NEAR_END_PX = 48;

interface LineProps {
  message: Message;
  own: boolean;
  /** It follows on from the same club's last message, so it needs no heading. */
  continues: boolean;
}

const Line = memo(function Line({ message: { club, text, at }, own, continues }: LineProps): ReactNode {
  return (
    <div className={clsx("grid grid-cols-[24px_minmax(0,1fr)] gap-x-2.5", continues ? "mt-1" : "mt-3")}>
      {!continues && <Crest clubId={club.id} kit={club.kit} className="row-span-2 mt-1" />}
      <p className={continues ? "sr-only" : "flex flex-wrap items-baseline gap-x-2 text-sm"}>
        <bdi className="font-extrabold wrap-anywhere">{club.name}</bdi> {club.isComputer && <ComputerBadge />}
        <span className="text-xs text-muted">
          <LocalTime at={at} />
        </span>
      </p>
      <p
        dir="auto"
        className={clsx(
          "col-start-2 w-fit max-w-full overflow-hidden rounded-md rounded-tl-none border-2 px-3 py-1.5 whitespace-pre-wrap",
          own ? "border-ochre/40 bg-ochre-soft" : "bg-card",
        )}
      >
        {text}
      </p>
    </div>
  );
});

/** Follows new messages, unless the reader has scrolled back to read. */
export function ChatLog({ messages, ownClubId }: { messages: readonly Message[]; ownClubId: string }): ReactNode {
  const t = useTranslations("alliance.chat");
  const log = useRef<HTMLDivElement>(null);
  const last = messages.at(-1);
  /** The newest message at the moment the reader scrolled away from the end. */
  const [leftAt, setLeftAt] = useState<number>();
  const unseen = leftAt !== undefined && last?.id !== leftAt;
  const follows = leftAt === undefined || (unseen && last?.club.id === ownClubId);
  const toEnd = (): void => log.current?.scrollTo({ top: log.current.scrollHeight });

  useLayoutEffect(() => {
    if (follows) toEnd();
  }, [follows, last?.id]);

  function onScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    setLeftAt(scrollHeight - scrollTop - clientHeight < NEAR_END_PX ? undefined : (leftAt ?? last?.id));
  }

  return (
    <div className="relative">
      <div
        ref={log}
        role="log"
        aria-label={t("log")}
        tabIndex={0}
        onScroll={(event) => onScroll(event.currentTarget)}
        className="relative h-[max(14rem,100dvh-27.5rem)] overflow-y-auto rounded-t-sm bg-sunken px-3 pb-3 -outline-offset-3 sm:px-4"
      >
        {messages.length === 0 ? (
          <EmptyState icon="chat" title={t("empty.title")}>
            {t("empty.text")}
          </EmptyState>
        ) : (
          <p className="pt-3 text-center text-xs text-muted">
            {t("history", { messages: CHAT_HISTORY.messages, days: CHAT_HISTORY.age / DAY })}
          </p>
        )}
        {messages.map((message, index) => {
          const before = messages[index - 1];
          const continues = before?.club.id === message.club.id && message.at - before.at < SAME_BREATH;
          return <Line key={message.id} message={message} own={message.club.id === ownClubId} continues={continues} />;
        })}
      </div>
      {unseen && (
        <Button variant="sun" size="sm" icon="down" onClick={toEnd} className="absolute right-4 bottom-3">
          {t("unseen")}
        </Button>
      )}
    </div>
  );
}
