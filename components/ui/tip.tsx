import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";

const EDGE_PX = 8;

/** Over the middle of the anchor, or under it if there is no room, and never off the side of the window. */
function place(tip: HTMLElement, anchor: HTMLElement): void {
  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  const middle = left + width / 2;
  const furthest = document.documentElement.clientWidth - tip.offsetWidth - EDGE_PX;
  const start = Math.max(EDGE_PX, Math.min(middle - tip.offsetWidth / 2, furthest));
  const isUnder = top - tip.offsetHeight < EDGE_PX;
  tip.style.translate = `${Math.round(start)}px ${Math.round(isUnder ? bottom : top - tip.offsetHeight)}px`;
  tip.style.setProperty("--point", `${middle - start}px`);
  tip.toggleAttribute("data-under", isUnder);
}

interface TipProps {
  id: string;
  anchor: HTMLElement;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A tooltip while it is open. Its padding bridges the gap to the anchor, so the pointer can move onto it. Radix's
 * weighs 19 KB, more than a page can spare.
 */
export function Tip({ id, anchor, onClose, children }: TipProps): ReactNode {
  const tip = useRef<HTMLDivElement>(null);
  const close = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const follow = (): void => void (tip.current && place(tip.current, anchor));
    follow();
    addEventListener("scroll", follow, true);
    return () => removeEventListener("scroll", follow, true);
  }, [anchor, children]);

  useEffect(() => {
    const stop = new AbortController();
    const first = { capture: true, signal: stop.signal };
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "Escape") return;
      // A dialog under the tip stays open.
      event.stopPropagation();
      close();
    }
    function onPress({ target }: PointerEvent): void {
      if (![anchor, tip.current].some((part) => part?.contains(target as Node))) close();
    }
    addEventListener("keydown", onKey, first);
    addEventListener("pointerdown", onPress, first);
    return () => stop.abort();
  }, [anchor]);

  return createPortal(
    <div
      ref={tip}
      id={id}
      role="tooltip"
      // On a phone it may cover a button, so a tap puts it away. React would pass that click on to the anchor.
      onClick={(event) => {
        event.stopPropagation();
        onClose();
      }}
      className="group pointer-events-auto fixed top-0 left-0 z-50 w-max max-w-72 py-2"
    >
      <div className="rounded-sm bg-ink px-3 py-2 text-sm text-card shadow-print">{children}</div>
      <span className="absolute bottom-1 left-(--point) size-2 -translate-x-1/2 rotate-45 bg-ink group-data-under:top-1" />
    </div>,
    document.body,
  );
}
