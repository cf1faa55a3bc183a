import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { takeFocus } from "@/components/ui/take-focus";
import type { Sticker } from "@/lib/cards/rules/sticker";
import type { Kit } from "@/lib/clubs/rules/kit";
import { fullName } from "@/lib/squad/rules/names";
import { Card } from "../card";

interface SlotProps {
  sticker: Sticker;
  kit: Kit;
  /** What goes beside the card when it is picked up. */
  details: ReactNode;
  children: ReactNode;
}

/** A card's place on the album's page, with a few notes under it. */
export function Slot({ sticker, kit, details, children }: SlotProps): ReactNode {
  const trigger = (
    <button type="button" className="rounded-sm shadow-print transition-transform hover:-translate-y-1 hover:-rotate-1">
      <Card sticker={sticker} kit={kit} />
    </button>
  );
  return (
    <li className="flex w-[calc(56*var(--px))] flex-col items-center gap-1.5 text-center">
      <Dialog wide trigger={trigger} title={fullName(sticker)}>
        <div ref={takeFocus} tabIndex={-1} className="flex gap-5 outline-none max-sm:flex-col max-sm:items-center">
          <Card sticker={sticker} kit={kit} className="[--px:3px] sm:[--px:4px]" />
          <div className="flex w-full min-w-0 flex-col items-start gap-3">{details}</div>
        </div>
      </Dialog>
      {children}
    </li>
  );
}
