import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Mailbox } from "@/components/mail/mailbox";

export const generateMetadata = titled("mail.title");

export default async function ConversationPage({
  params,
}: {
  params: Promise<{ clubId: string }>;
}): Promise<ReactNode> {
  const { clubId } = await params;
  await requireClub(`/inbox/messages/${clubId}`);
  return (
    <Prefetch queries={["mail.conversations", "mail.blocked", ["mail.thread", { clubId }]]}>
      <Mailbox clubId={clubId} />
    </Prefetch>
  );
}
