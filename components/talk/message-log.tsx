import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Fragment, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useAwake } from "@/components/ui/use-awake";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { MessageLine, type Message } from "./message-line";
import { useReading } from "./use-reading";

const SAME_BREATH = 5 * MINUTE;
const NEAR_END_PX = 48;
/** Until its script has come, the log cannot scroll itself to the end, so it holds only the last few. */
const FIRST_SHOWN = 8;

interface LogProps {
  messages: readonly Message[];
  ownClubId: string;
  firstUnreadId: number | null;
  onRead: (messageId: number) => void;
  onReport?: (message: Message) => void;
  kept: { messages: number; age: number };
  empty: ReactNode;
  /** Sets `--around`: how much of the window the rest of the page takes. The log fills what is left. */
  className: string;
}

/** Opens at the first unread message, and follows new ones unless the reader is further back. */
export function MessageLog(props: LogProps): ReactNode {
  const { ownClubId, firstUnreadId, onRead, onReport, kept, empty, className } = props;
  const isAwake = useAwake();
  const messages = isAwake ? props.messages : props.messages.slice(-FIRST_SHOWN);
  const t = useTranslations("talk");
  const log = useRef<HTMLDivElement>(null);
  const bookmark = useRef<HTMLParagraphElement>(null);
  const last = messages.at(-1);
  /** The newest message at the moment the reader scrolled away from the end. */
  const [leftAt, setLeftAt] = useState<number>();
  const follows = leftAt === undefined || (last?.id !== leftAt && last?.club.id === ownClubId);
  const resumeAt = useReading({ firstUnreadId, lastId: last?.id, atEnd: follows, onRead });
  const toEnd = (): void => log.current?.scrollTo({ top: log.current.scrollHeight });

  useLayoutEffect(() => {
    if (follows) toEnd();
  }, [follows, last?.id, isAwake]);
  const bookmarked = isAwake && messages.some(({ id }) => id === resumeAt);
  useLayoutEffect(() => {
    if (bookmarked && bookmark.current) log.current?.scrollTo({ top: bookmark.current.offsetTop - NEAR_END_PX });
  }, [bookmarked]);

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
        className={clsx(
          "relative h-[max(10rem,100dvh-var(--around)-var(--banner,0px))] overflow-y-auto bg-sunken px-3 pb-3 -outline-offset-3 sm:px-4",
          "[body:has([data-circular])_&]:[--banner:3.5rem] max-sm:[body:has([data-circular])_&]:[--banner:6rem]",
          className,
        )}
      >
        {messages.length === 0 ? (
          empty
        ) : (
          <p className="pt-3 text-center text-xs text-muted">
            {t("kept", { messages: kept.messages, days: kept.age / DAY })}
          </p>
        )}
        {messages.map((message, index) => {
          const [before, resumes] = [messages[index - 1], message.id === resumeAt];
          const continues = !resumes && before?.club.id === message.club.id && message.at - before.at < SAME_BREATH;
          const own = message.club.id === ownClubId;
          return (
            <Fragment key={message.id}>
              {resumes && (
                <p
                  ref={bookmark}
                  className={clsx(
                    "eyebrow mt-3 flex items-center gap-2 text-clay",
                    "before:grow before:border-t-2 before:border-dashed before:border-clay",
                    "after:grow after:border-t-2 after:border-dashed after:border-clay",
                  )}
                >
                  {t("unreadFromHere")}
                </p>
              )}
              <MessageLine message={message} own={own} continues={continues} onReport={onReport} />
            </Fragment>
          );
        })}
      </div>
      {!follows && firstUnreadId !== null && (
        <Button variant="sun" size="sm" icon="down" onClick={toEnd} className="absolute right-4 bottom-3">
          {t("unseen")}
        </Button>
      )}
    </div>
  );
}
