"use client";

import type { ReactNode } from "react";
import { Columns } from "./columns";
import { ManageMember } from "./manage-member";
import { useMembership } from "./membership";
import { Powers } from "./powers";
import { Roster } from "./roster";
import { WayOut } from "./way-out";

export function MembersRoom(): ReactNode {
  const { alliance, clubId } = useMembership();
  return (
    <Columns
      margin={
        <>
          <Powers own={alliance.role} />
          <WayOut alliance={alliance} />
        </>
      }
    >
      <Roster
        members={alliance.members}
        ownClubId={clubId}
        actions={(member) => <ManageMember alliance={alliance} member={member} />}
      />
    </Columns>
  );
}
