"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Loaded } from "@/components/ui/loaded";
import { SubNav } from "@/components/ui/sub-nav";
import { may } from "@/lib/alliances/rules/permissions";
import { About, CrestWall } from "./about";
import { Applications } from "./applications";
import { Banner } from "./banner";
import { Chat } from "./chat";
import { Columns } from "./columns";
import { Directory } from "./directory";
import { ManageMember } from "./manage-member";
import { Outside } from "./outside";
import { RankBadge } from "./rank-badge";
import { Roster } from "./roster";
import type { OwnAlliance } from "./views";
import { WayOut } from "./way-out";

export type Room = "chat" | "members" | "applications" | "directory";

function Rooms({ officer }: { officer: boolean }): ReactNode {
  const t = useTranslations("alliance");
  const waiting = useGameQuery("alliance.applications", undefined, { enabled: officer }).data?.applications.length ?? 0;
  const applications = (
    <>
      {t("applications.title")} {waiting > 0 && <Badge tone="clay">{waiting}</Badge>}
    </>
  );
  const items = [
    { href: "/alliance", label: t("chat.title") },
    { href: "/alliance/members", label: t("members.title") },
    ...(officer ? [{ href: "/alliance/applications", label: applications }] : []),
    { href: "/alliance/directory", label: t("directory.title") },
  ];
  return <SubNav label={t("title")} items={items} />;
}

function Inside({ room, alliance, clubId }: { room: Room; alliance: OwnAlliance; clubId: string }): ReactNode {
  const about = (
    <About alliance={alliance}>
      <CrestWall members={alliance.members} />
    </About>
  );
  const rooms: Record<Room, ReactNode> = {
    chat: (
      <Columns margin={about}>
        <Chat allianceId={alliance.id} ownClubId={clubId} />
      </Columns>
    ),
    members: (
      <Columns margin={<WayOut alliance={alliance} />}>
        <Roster
          members={alliance.members}
          ownClubId={clubId}
          actions={(member) => <ManageMember alliance={alliance} member={member} />}
        />
      </Columns>
    ),
    applications: <Applications alliance={alliance} />,
    directory: <Directory />,
  };
  return (
    <>
      <Banner alliance={alliance}>
        <RankBadge role={alliance.role} />
      </Banner>
      <Rooms officer={may(alliance.role, "admit")} />
      {rooms[room]}
    </>
  );
}

/** Every room turns into the directory, and back, the moment the club leaves or joins. */
export function Clubhouse({ room }: { room: Room }): ReactNode {
  return (
    <Loaded query={useGameQuery("alliance.mine")}>
      {(standing) =>
        standing.alliance ? (
          <Inside room={room} alliance={standing.alliance} clubId={standing.clubId} />
        ) : (
          <Outside standing={standing} />
        )
      }
    </Loaded>
  );
}
