import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useCommand } from "@/components/data/use-command";
import { GroundLink } from "@/components/ground/ground-link";
import { Composer } from "@/components/talk/composer";
import { MessageLog } from "@/components/talk/message-log";
import { useReporting } from "@/components/talk/reporting";
import { ComputerBadge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import type { View } from "@/lib/game/types";
import { DIRECT_MESSAGE, MAIL_HISTORY } from "@/lib/inbox/rules/mail";
import { BlockButton, UnblockButton } from "./blocking";

export function Thread({ own, other, barrier, firstUnreadId, messages }: View<"mail.thread">): ReactNode {
  const t = useTranslations("mail");
  const send = useCommand("mail.send");
  const markRead = useCommand("mail.markRead", { repeatable: true });
  const reporting = useReporting("mail");
  return (
    <>
      <div className="flex items-center border-b-2 border-edge p-1">
        <div className="flex min-w-0 grow items-center gap-2 md:pl-3">
          <ButtonLink href="/inbox/messages" variant="ghost" size="sm" icon="back" className="md:hidden">
            <span className="sr-only">{t("conversations")}</span>
          </ButtonLink>
          <Crest clubId={other.id} kit={other.kit} />
          <h2 className="min-w-0 text-lg leading-none wrap-anywhere sm:text-2xl">
            <GroundLink club={other} /> {other.isComputer && <ComputerBadge />}
          </h2>
        </div>
        {messages.some((message) => !message.own) && reporting.control}
        {(barrier === null || barrier === "blockedYou") && <BlockButton club={other} />}
      </div>
      <MessageLog
        messages={messages.map((message) => ({ ...message, club: message.own ? own : other }))}
        ownClubId={own.id}
        firstUnreadId={firstUnreadId}
        onRead={(messageId) => markRead.mutate({ clubId: other.id, messageId })}
        onReport={reporting.onReport}
        kept={MAIL_HISTORY}
        className="[--around:25rem] md:[--around:28.5rem]"
        empty={
          barrier === null && (
            <EmptyState icon="chat" title={t("blank.title")}>
              {t("blank.text", { club: other.name })}
            </EmptyState>
          )
        }
      />
      {barrier && (
        <div className="flex items-center justify-between gap-3 border-t-2 border-edge p-3 sm:px-4">
          <p role="status" className="min-w-0 text-muted wrap-anywhere">
            {t(`errors.${barrier}`, { club: other.name })}
          </p>
          {barrier === "youBlocked" && <UnblockButton club={other} />}
        </div>
      )}
      <Composer
        hidden={barrier !== null}
        limit={DIRECT_MESSAGE.max}
        busy={send.isPending}
        onSend={(text) => send.mutateAsync({ clubId: other.id, text })}
      />
    </>
  );
}
