"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHasConnected } from "@/components/data/use-connection";
import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";
import { ChatMark } from "@/components/talk/chat-mark";
import { Loaded } from "@/components/ui/loaded";
import { SubNav } from "@/components/ui/sub-nav";
import { may } from "@/lib/alliances/rules/permissions";
import { Banner } from "./banner";
import { AtWar } from "./diplomacy/at-war";
import { MembershipContext, useMembership } from "./membership";
import { Outside } from "./outside";
import { RankBadge } from "./rank-badge";
import { Waiting } from "./waiting";

function Rooms(): ReactNode {
  const t = useTranslations();
  const { role, waiting } = useMembership().alliance;
  const { data: alerts, refetch } = useGameQuery("alliance.alerts", undefined, { enabled: useHasConnected() });
  useRefetchAt(refetch, [alerts?.nextArrivalAt]);
  const counted = (label: string, count = 0): ReactNode => (
    <>
      {label} <Waiting count={count} />
    </>
  );
  const office = counted(t("office.title"), waiting.applications + waiting.proposals + waiting.reports);
  const items = [
    {
      href: "/alliance",
      label: (
        <>
          {t("alliance.chat.title")} <ChatMark />
        </>
      ),
    },
    { href: "/alliance/members", label: t("alliance.members.title") },
    { href: "/alliance/lookout", label: counted(t("plan.lookout.title"), alerts?.attacks) },
    { href: "/alliance/plans", label: counted(t("plan.tab"), alerts?.plans) },
    { href: "/alliance/diplomacy", label: t("diplomacy.title") },
    ...(may(role, "enterOffice") ? [{ href: "/alliance/office", label: office }] : []),
    { href: "/alliance/law", label: t("law.tab") },
    { href: "/alliance/directory", label: t("alliance.directory.title") },
  ];
  return <SubNav label={t("alliance.title")} items={items} />;
}

/** Every room turns into the directory, and back, the moment the club leaves or joins. */
export function Clubhouse({ children }: { children: ReactNode }): ReactNode {
  const hasConnected = useHasConnected();
  return (
    <Loaded query={useGameQuery("alliance.mine")}>
      {(standing) =>
        standing.alliance ? (
          <MembershipContext value={{ alliance: standing.alliance, clubId: standing.clubId }}>
            <Banner alliance={standing.alliance}>
              <RankBadge role={standing.alliance.role} />
              {hasConnected && <AtWar />}
            </Banner>
            <Rooms />
            {children}
          </MembershipContext>
        ) : (
          <Outside standing={standing} />
        )
      }
    </Loaded>
  );
}
