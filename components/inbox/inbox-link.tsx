"use client";

import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLateQuery } from "@/components/data/use-late-query";
import { useNews } from "@/components/data/use-news";
import { conversationWith } from "@/components/mail/write-link";
import { UnreadMark } from "@/components/talk/unread-mark";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { toast } from "@/components/ui/toast";
import { useNoticeText } from "./use-notice-text";

/** The envelope in the top bar. It also announces each notice and direct message as it arrives. */
export function InboxLink(): ReactNode {
  const [t, textOf] = [useTranslations("inbox"), useNoticeText()];
  const [mail, path] = [useTranslations("mail"), usePathname()];
  const notices = useLateQuery("inbox.unread")?.count ?? 0;
  const letters = useLateQuery("mail.unread")?.count ?? 0;
  const count = notices + letters;
  useNews("mail.arrived", ({ from }) => {
    const href = conversationWith(from.id);
    if (path !== href) toast(mail("arrived", { club: from.name }), { href });
  });
  useNews("inbox.notice", (notice) => toast(textOf(notice), { href: notice.href }));
  return (
    <Link
      href={letters > 0 && notices === 0 ? "/inbox/messages" : "/inbox"}
      aria-label={t("link", { count })}
      className="relative grid size-11 shrink-0 place-items-center rounded-sm hover:bg-cream/10"
    >
      <Icon name="mail" scale={2} />
      <UnreadMark count={count} className="absolute top-0 right-0" />
      <LinkProgress />
    </Link>
  );
}
