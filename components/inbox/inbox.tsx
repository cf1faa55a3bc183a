"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { RelativeTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { InboxTabs } from "./inbox-tabs";
import { lookOf } from "./notice-look";
import { useNoticeText } from "./use-notice-text";

type Notice = View<"inbox.list">["notices"][number];

function NoticeRow({ notice }: { notice: Notice }): ReactNode {
  const [t, textOf] = [useTranslations("inbox"), useNoticeText()];
  const { id, kind, href, at, read } = notice;
  const { icon, isAlarm } = lookOf(notice);
  const markRead = useCommand("inbox.markRead", { repeatable: true });
  return (
    <li className="border-b-2 border-dotted last:border-b-0">
      <Link
        href={href}
        onClick={read ? undefined : () => markRead.mutate({ noticeId: id })}
        className="flex items-center gap-3 p-3 -outline-offset-3 hover:bg-ochre-soft sm:px-4"
      >
        <span
          className={clsx(
            "grid size-11 shrink-0 -rotate-3 place-items-center",
            read ? "sticker-gap text-muted" : isAlarm ? "sticker bg-tile text-cream" : "sticker mown",
          )}
        >
          <Icon name={icon} scale={2} />
        </span>
        <span className="min-w-0 grow">
          <span className={clsx("block max-sm:text-sm", !read && "font-extrabold")}>{textOf(notice)}</span>
          <span className="flex items-center gap-2 text-sm text-muted">
            {!read && <Badge tone="clay">{t("new")}</Badge>}
            <RelativeTime at={at} />
          </span>
        </span>
        {kind === "memberAttacked" ? (
          <span
            className={clsx(
              "shrink-0 rounded-sm border-2 border-night bg-tile px-3 py-2",
              "text-center text-sm leading-tight font-extrabold text-cream shadow-key max-sm:w-20 max-sm:px-1",
            )}
          >
            {t("sendHelp")}
          </span>
        ) : (
          <Icon name="next" className="text-muted" />
        )}
      </Link>
    </li>
  );
}

export function Inbox(): ReactNode {
  const t = useTranslations("inbox");
  const pages = usePages();
  const list = useGameQuery("inbox.list", { before: pages.before }, { keepPrevious: true });
  const unread = useGameQuery("inbox.unread").data?.count ?? 0;
  const markRead = useCommand("inbox.markRead", { repeatable: true });
  const markAll = (
    <Button
      variant="secondary"
      size="sm"
      icon="check"
      busy={markRead.isPending}
      onClick={() => markRead.mutate({}, { onError: toastError })}
    >
      {t("markAll")}
    </Button>
  );
  const empty = (
    <EmptyState
      icon="mail"
      title={t("empty.title")}
      action={<ButtonLink href="/alliance">{t("empty.action")}</ButtonLink>}
    >
      {t("empty.text")}
    </EmptyState>
  );
  return (
    <>
      <PageHeader
        eyebrow={t("eyebrow")}
        title={t("title")}
        lead={t("lead", { count: unread })}
        actions={unread > 0 && markAll}
      />
      <InboxTabs />
      <Panel flush>
        <Paged pages={pages} query={list}>
          {({ notices }) =>
            notices.length === 0 ? (
              empty
            ) : (
              <ul>
                {notices.map((notice) => (
                  <NoticeRow key={notice.id} notice={notice} />
                ))}
              </ul>
            )
          }
        </Paged>
      </Panel>
    </>
  );
}
