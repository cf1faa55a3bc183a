import clsx from "clsx";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import type { Team } from "./views";

export function TeamName({ team, className }: { team: Team; className?: string }): ReactNode {
  return (
    <span className={clsx("flex min-w-0 items-center gap-2", className)}>
      <Crest clubId={team.id} kit={team.kit} />
      <span className="min-w-0 leading-tight wrap-anywhere">{team.name}</span>
    </span>
  );
}
