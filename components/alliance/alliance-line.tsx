import type { ReactNode } from "react";
import { ComputerBadge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Pennant } from "./pennant";
import type { Flag } from "./views";

/** An alliance with its pennant, leading to its public page. */
export function AllianceLine({ alliance, children }: { alliance: Flag; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 grow basis-48 items-start gap-3">
      <Pennant tag={alliance.tag} kit={alliance.kit} scale={2} />
      <div className="flex min-w-0 grow flex-col gap-0.5 pt-1 wrap-anywhere">
        <Link
          href={`/alliance/${alliance.id}`}
          className="self-start font-display text-xl leading-tight hover:underline"
        >
          <bdi>{alliance.name}</bdi>{" "}
          <bdi className="font-sans text-base font-extrabold whitespace-nowrap text-clay">[{alliance.tag}]</bdi>
        </Link>
        {alliance.isComputer && (
          <p>
            <ComputerBadge />
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
