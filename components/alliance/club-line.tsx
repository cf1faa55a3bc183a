import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { GroundLink } from "@/components/ground/ground-link";
import { ComputerBadge } from "@/components/ui/badge";
import type { Member } from "./views";

type ClubLineProps = Pick<Member, "club" | "managerName"> & { children?: ReactNode };

/** A club with its crest and its coach. */
export function ClubLine({ club, managerName, children }: ClubLineProps): ReactNode {
  return (
    <div className="flex min-w-0 grow items-center gap-3">
      <Crest clubId={club.id} kit={club.kit} scale={2} />
      <div className="min-w-0 wrap-anywhere">
        <p className="leading-tight font-extrabold">
          <GroundLink club={club} /> {club.isComputer && <ComputerBadge />}
        </p>
        <p className="text-sm text-muted">{managerName}</p>
        {children}
      </div>
    </div>
  );
}
