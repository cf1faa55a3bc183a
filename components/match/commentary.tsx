import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { CommentaryLine } from "./commentary-line";
import { Mark, markOf } from "./mark";
import { minuteOf, type Teams } from "./match-state";

/** Newest at the top. It is a live log, so a screen reader follows the match by it. */
export const Commentary = memo(function Commentary({
  lines,
  isTall,
}: {
  lines: readonly CommentaryLine[];
  isTall?: boolean;
}): ReactNode {
  const t = useTranslations("match");
  return (
    <Panel title={t("commentaryTitle")} icon="chat" flush>
      <div
        role="log"
        aria-label={t("commentaryTitle")}
        tabIndex={0}
        className={clsx("relative max-h-72 overflow-y-auto rounded-b-sm", isTall && "lg:max-h-[42rem]")}
      >
        {lines.length === 0 && <p className="p-4 text-sm text-muted">{t("commentaryEmpty")}</p>}
        {lines
          .map(({ event, key, values }, at) => (
            <p
              key={at}
              className={clsx(
                "flex animate-arrive items-start gap-2 border-b px-3 py-2 text-sm last:border-b-0",
                event.type === "goal" && "bg-ochre-soft",
                markOf(event) && "font-bold",
              )}
            >
              <span className="w-11 shrink-0 font-extrabold text-clay">{minuteOf(event)}</span>
              <span className="min-w-0 grow">{t(`commentary.${key}`, values)}</span>
              <Mark event={event} />
            </p>
          ))
          .reverse()}
      </div>
    </Panel>
  );
});

/** The latest line, under the pitch. Screen readers have the log instead. */
export function Ticker({ teams, line }: { teams: Teams; line: CommentaryLine | undefined }): ReactNode {
  const t = useTranslations("match");
  return (
    <p
      aria-hidden
      className="inset-x-0 bottom-0 flex h-14 items-center gap-3 bg-night px-3 text-sm leading-tight font-bold text-cream lg:absolute lg:h-7 lg:text-base"
    >
      {line && <span className="text-sun">{minuteOf(line.event)}</span>}
      <span className="line-clamp-3 lg:line-clamp-1">
        {line ? t(`commentary.${line.key}`, line.values) : t("title", { home: teams.home.name, away: teams.away.name })}
      </span>
    </p>
  );
}
