import type { ReactNode } from "react";
import type { CastId } from "@/lib/career/rules/scenes/cast";
import { CastPortrait } from "./cast-portrait";

/** One of the club's people, beside a heading. */
export function CastSticker({ id }: { id: CastId }): ReactNode {
  return (
    <span className="sticker sky block shrink-0 -rotate-3 overflow-hidden">
      <CastPortrait id={id} scale={2} />
    </span>
  );
}
