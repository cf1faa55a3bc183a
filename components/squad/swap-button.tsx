import { useDraggable, useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { Picking } from "./board-player";

type SwapButtonProps = ComponentProps<"button"> & { playerId: string; picking: Picking };

/** A player who can be dragged and dropped on. Pressing one and then another does the same, by tap or by keyboard. */
export function SwapButton({ playerId, picking, className, ...button }: SwapButtonProps): ReactNode {
  const { setNodeRef: setHandle, listeners, isDragging } = useDraggable({ id: playerId });
  const { setNodeRef: setTarget, isOver } = useDroppable({ id: playerId });
  return (
    <button
      type="button"
      {...button}
      {...listeners}
      ref={(element) => {
        setHandle(element);
        setTarget(element);
      }}
      aria-pressed={picking.pickedId === playerId}
      onClick={() => picking.onPick(playerId)}
      className={clsx(
        "touch-manipulation rounded-sm ring-sun select-none [-webkit-touch-callout:none] aria-pressed:bg-sun/25 aria-pressed:ring-3",
        isDragging ? "opacity-40" : isOver && "bg-sun/25 ring-3",
        className,
      )}
    />
  );
}
