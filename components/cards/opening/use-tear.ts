import { useEffect, useRef, useState, type DOMAttributes, type PointerEvent } from "react";
import { PACK } from "@/components/art/cards/wrapper";
import { rip } from "../sounds";
import { grip, isOff, pull, SEALED, type Tear } from "./tear";

/** The button's rip, in drawn pixels a millisecond. */
const SPEED = 0.16;

interface Tearing {
  readonly tear: Tear;
  /** For an element that is centred in a parent as wide as the pack. */
  readonly gesture: DOMAttributes<HTMLElement>;
  readonly tearForMe: () => void;
}

function across({ clientX, currentTarget }: PointerEvent<HTMLElement>): number {
  const { left, width } = (currentTarget.parentElement ?? currentTarget).getBoundingClientRect();
  return ((clientX - left) / width) * PACK.width;
}

export function useTear(): Tearing {
  const [tear, setTear] = useState(SEALED);
  const [startedAt, setStartedAt] = useState<number>();
  const held = useRef<Tear>(undefined);
  const isDone = isOff(tear);

  useEffect(() => {
    if (tear.torn > 0) rip(tear.torn / PACK.width);
  }, [tear.torn]);

  useEffect(() => {
    if (startedAt === undefined || isDone) return;
    let frame = requestAnimationFrame(function advance() {
      const reached = (performance.now() - startedAt) * SPEED;
      setTear((now) => pull(now, now.from === "left" ? reached : PACK.width - reached));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [startedAt, isDone]);

  return {
    tear,
    tearForMe: () => setStartedAt((earlier) => earlier ?? performance.now() - tear.torn / SPEED),
    gesture: {
      onPointerDown(event) {
        held.current = grip(tear, across(event));
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (!held.current) return;
        held.current = pull(held.current, across(event));
        if (held.current.torn > tear.torn) setTear(held.current);
      },
      onLostPointerCapture: () => (held.current = undefined),
    },
  };
}
