"use client";

import { useMessages, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { EmptyState } from "@/components/ui/empty-state";
import { SelectField } from "@/components/ui/field";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import type { LogTopic } from "@/lib/alliances/log";
import { LOG_KEPT_FOR } from "@/lib/alliances/rules/balance";
import { DAY } from "@/lib/platform/rules/time";

function Entries({ topic }: { topic: LogTopic | undefined }): ReactNode {
  const t = useTranslations("log");
  const pages = usePages();
  const query = useGameQuery("alliance.log", { topic, before: pages.before }, { keepPrevious: true });
  return (
    <Paged pages={pages} query={query}>
      {({ entries }) =>
        entries.length === 0 ? (
          <EmptyState icon="book" title={t("empty.title")}>
            {t("empty.text")}
          </EmptyState>
        ) : (
          <ol aria-label={t("title")} className="border-t-2 border-edge">
            {entries.map(({ id, kind, params, at }) => (
              <li
                key={id}
                className="grid grid-cols-[4.25rem_minmax(0,1fr)] border-b last:border-b-0 sm:grid-cols-[8rem_minmax(0,1fr)]"
              >
                <span className="border-r-4 border-double border-clay/50 p-2 text-right text-sm text-muted *:whitespace-normal">
                  <LocalTime at={at} />
                </span>
                <span className="px-3 py-1.5 wrap-anywhere">{t(`entries.${kind}`, params)}</span>
              </li>
            ))}
          </ol>
        )
      }
    </Paged>
  );
}

/** The minute book: who did what. */
export function Log(): ReactNode {
  const t = useTranslations("log");
  const [topic, setTopic] = useState<LogTopic | "all">("all");
  const topics = Object.keys(useMessages().log.topics) as (LogTopic | "all")[];
  return (
    <Panel title={t("title")} icon="book" flush>
      <div className="flex flex-wrap items-center justify-between gap-2 p-3 sm:px-4">
        <SelectField
          label={t("about")}
          hideLabel
          value={topic}
          onChange={(event) => setTopic(topics.find((one) => one === event.target.value) ?? "all")}
        >
          {topics.map((value) => (
            <option key={value} value={value}>
              {t(`topics.${value}`)}
            </option>
          ))}
        </SelectField>
        <p className="text-sm text-muted">{t("kept", { days: LOG_KEPT_FOR / DAY })}</p>
      </div>
      <Entries key={topic} topic={topic === "all" ? undefined : topic} />
    </Panel>
  );
}
