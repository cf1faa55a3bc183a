"use client";

import type { ReactNode } from "react";
import { About, CrestWall } from "./about";
import { Chat } from "./chat";
import { Columns } from "./columns";
import { useMembership } from "./membership";

export function ChatRoom(): ReactNode {
  const { alliance, clubId } = useMembership();
  const about = (
    <About alliance={alliance}>
      <CrestWall members={alliance.members} />
    </About>
  );
  return (
    <Columns margin={about}>
      <Chat allianceId={alliance.id} ownClubId={clubId} />
    </Columns>
  );
}
