import { createContext, useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Footballer } from "@/components/art/footballer";
import type { Kit } from "@/lib/clubs/rules/kit";
import { watchDrags, type Drag } from "./watch-drags";

interface DragToSwapProps {
  kit: Kit;
  onSwap: (oneId: string, otherId: string) => void;
  children: ReactNode;
}

export const DragContext = createContext<{ id?: string | undefined; overId?: string | undefined }>({});

/** Lets any `SwapButton` inside it be dragged onto another. */
export function DragToSwap({ kit, onSwap, children }: DragToSwapProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const onDrop = useEffectEvent(onSwap);
  useEffect(() => (area.current ? watchDrags(area.current, setDrag, onDrop) : undefined), []);
  const [id, overId] = [drag?.id, drag?.overId];
  return (
    <div ref={area}>
      <DragContext value={useMemo(() => ({ id, overId }), [id, overId])}>{children}</DragContext>
      {drag &&
        createPortal(
          <div className="pointer-events-none fixed z-60 -translate-1/2" style={{ left: drag.x, top: drag.y }}>
            <Footballer playerId={drag.id} kit={kit} pose="run" scale={2} />
          </div>,
          document.body,
        )}
    </div>
  );
}
