"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { InboxTabs } from "@/components/inbox/inbox-tabs";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { BlockedClubs } from "./blocking";
import { Conversations } from "./conversations";
import { Thread } from "./thread";

function OpenThread({ clubId }: { clubId: string }): ReactNode {
  return <Loaded query={useGameQuery("mail.thread", { clubId })}>{(thread) => <Thread {...thread} />}</Loaded>;
}

/** The list and the open conversation side by side; a phone shows one or the other. */
export function Mailbox({ clubId }: { clubId?: string }): ReactNode {
  const t = useTranslations("mail");
  return (
    <>
      <div className={clsx(clubId && "max-md:sr-only")}>
        <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} />
      </div>
      <InboxTabs />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[20rem_minmax(0,1fr)]">
        <div className={clsx("flex flex-col gap-6", clubId && "max-md:hidden")}>
          <Conversations />
          <BlockedClubs />
        </div>
        <Panel flush className={clsx("overflow-clip", !clubId && "halftone py-16 max-md:hidden")}>
          {clubId ? (
            <OpenThread key={clubId} clubId={clubId} />
          ) : (
            <EmptyState icon="chat" title={t("pick.title")}>
              {t("pick.text")}
            </EmptyState>
          )}
        </Panel>
      </div>
    </>
  );
}
