import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import type { View } from "@/lib/game/types";
import { conversationWith } from "./write-link";

interface ClubRowProps {
  club: View<"mail.thread">["other"];
  /** Sits at the right of the name. */
  corner?: ReactNode;
  onClick?: () => void;
  children: ReactNode;
}

/** A club in a list, leading to the conversation with it. */
export function ClubRow({ club, corner, onClick, children }: ClubRowProps): ReactNode {
  const href = conversationWith(club.id);
  return (
    <li className="border-t-2 border-dotted">
      <Link
        href={href}
        onClick={onClick}
        aria-current={usePathname() === href ? "page" : undefined}
        className="flex items-center gap-3 px-3 py-2 -outline-offset-3 hover:bg-ochre-soft aria-[current]:bg-ochre-soft"
      >
        <Crest clubId={club.id} kit={club.kit} scale={2} />
        <span className="min-w-0 grow">
          <span className="flex items-baseline justify-between gap-2">
            <bdi className="truncate font-extrabold">{club.name}</bdi>{" "}
            <span className="text-xs text-muted">{corner}</span>
          </span>{" "}
          <span className="flex items-center justify-between gap-2 text-sm text-muted">{children}</span>
        </span>
        <LinkProgress />
      </Link>
    </li>
  );
}
