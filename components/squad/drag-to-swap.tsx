import { DndContext, DragOverlay, MouseSensor, pointerWithin, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";
import { useId, useState, type ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import type { Kit } from "@/lib/clubs/rules/kit";

interface DragToSwapProps {
  kit: Kit;
  onSwap: (oneId: string, otherId: string) => void;
  children: ReactNode;
}

const MOUSE = { activationConstraint: { distance: 5 } };
/** A finger has to rest on a player for a moment, so that a swipe over the pitch still scrolls the page. */
const TOUCH = { activationConstraint: { delay: 150, tolerance: 8 } };

/** The workspace announces swaps itself, in the reader's language. */
const silent = (): undefined => undefined;
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: "" },
};

export function DragToSwap({ kit, onSwap, children }: DragToSwapProps): ReactNode {
  const [draggedId, setDraggedId] = useState<string>();
  return (
    <DndContext
      id={useId()}
      sensors={useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH))}
      collisionDetection={pointerWithin}
      accessibility={ACCESSIBILITY}
      onDragStart={({ active }) => setDraggedId(String(active.id))}
      onDragEnd={({ active, over }) => over && over.id !== active.id && onSwap(String(active.id), String(over.id))}
    >
      {children}
      <DragOverlay dropAnimation={null} className="grid cursor-grabbing place-items-center">
        {draggedId && <Footballer playerId={draggedId} kit={kit} pose="run" scale={2} />}
      </DragOverlay>
    </DndContext>
  );
}
