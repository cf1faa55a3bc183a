"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { toast } from "@/components/ui/toast";

const MOST_COUNTED = 99;

/** The envelope in the top bar. It also announces each notice as it arrives. */
export function InboxLink(): ReactNode {
  const t = useTranslations("inbox");
  const count = useGameQuery("inbox.unread").data?.count ?? 0;
  useNews("inbox.notice", ({ kind, params, href }) => toast(t(`notices.${kind}`, params), { href }));
  return (
    <Link
      href="/inbox"
      aria-label={t("link", { count })}
      className="relative grid size-11 shrink-0 place-items-center rounded-sm hover:bg-cream/10"
    >
      <Icon name="mail" scale={2} />
      {count > 0 && (
        <span className="absolute top-0 right-0 min-w-5 rounded-xs border-2 border-night bg-sun px-0.5 text-center text-xs font-extrabold text-night">
          {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}
        </span>
      )}
      <LinkProgress />
    </Link>
  );
}
