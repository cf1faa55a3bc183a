"use client";

import type { ReactNode } from "react";
import { About, CrestWall } from "@/components/alliance/about";
import { Columns } from "@/components/alliance/columns";
import { useMembership } from "@/components/alliance/membership";
import { Chat } from "./chat";
import { PinnedCirculars } from "./circular-note";
import { WhoIsOnline } from "./who-is-online";

export function ChatRoom(): ReactNode {
  const { alliance } = useMembership();
  const margin = (
    <>
      <WhoIsOnline />
      <PinnedCirculars />
      <About alliance={alliance}>
        <CrestWall members={alliance.members} />
      </About>
    </>
  );
  return (
    <Columns margin={margin}>
      <Chat />
    </Columns>
  );
}
