import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Inbox } from "@/components/inbox/inbox";

export const generateMetadata = titled("inbox.title");

export default async function InboxPage(): Promise<ReactNode> {
  await requireClub("/inbox");
  return (
    <Prefetch queries={["inbox.list", "inbox.unread"]}>
      <Inbox />
    </Prefetch>
  );
}
