import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { UnreadMark } from "@/components/talk/unread-mark";
import { SubNav } from "@/components/ui/sub-nav";

function Tab({ label, query }: { label: string; query: "inbox.unread" | "mail.unread" }): ReactNode {
  return (
    <>
      {label} <UnreadMark count={useGameQuery(query).data?.count ?? 0} />
    </>
  );
}

export function InboxTabs(): ReactNode {
  const t = useTranslations();
  const items = [
    { href: "/inbox", label: <Tab label={t("mail.notices")} query="inbox.unread" /> },
    { href: "/inbox/messages", label: <Tab label={t("mail.title")} query="mail.unread" /> },
  ];
  return <SubNav label={t("inbox.title")} items={items} />;
}
