import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import type { Kit } from "@/lib/clubs/rules/kit";

interface ManagerPortraitProps {
  clubId: string;
  face: number;
  kit: Kit;
  scale: number;
}

/** The coach, in the club's tracksuit. */
export function ManagerPortrait({ clubId, face, kit, scale }: ManagerPortraitProps): ReactNode {
  return (
    <span className="sticker halftone inline-flex shrink-0 -rotate-2 bg-sea-soft">
      <Portrait playerId={`${clubId}/${face}`} kit={{ ...kit, pattern: "plain" }} scale={scale} />
    </span>
  );
}
