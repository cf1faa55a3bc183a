import clsx from "clsx";
import { use, type ComponentProps, type ReactNode } from "react";
import type { Picking } from "./board-player";
import { DragContext } from "./drag-to-swap";

type SwapButtonProps = ComponentProps<"button"> & { playerId: string; picking: Picking };

/** A player who can be dragged and dropped on. Pressing one and then another does the same, by tap or by keyboard. */
export function SwapButton({ playerId, picking, className, ...button }: SwapButtonProps): ReactNode {
  const { id, overId } = use(DragContext);
  return (
    <button
      type="button"
      {...button}
      data-player={playerId}
      aria-pressed={picking.pickedId === playerId}
      onClick={() => picking.onPick(playerId)}
      className={clsx(
        "touch-manipulation rounded-sm ring-sun select-none [-webkit-touch-callout:none] aria-pressed:bg-sun/25 aria-pressed:ring-3",
        id === playerId ? "opacity-40" : overId === playerId && "bg-sun/25 ring-3",
        className,
      )}
    />
  );
}
