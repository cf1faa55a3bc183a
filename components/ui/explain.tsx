"use client";

import clsx from "clsx";
import { useEffect, useId, useRef, useState, type PointerEvent, type ReactNode } from "react";
import { Tip } from "./tip";

/** So that a pointer on its way across a table opens nothing. */
const HOVER_MS = 150;

/** Only one is open at a time. */
let closeLast: (() => void) | undefined;

interface ExplainProps {
  /** What the figure means, or how it was worked out. */
  text: ReactNode;
  /** No dotted underline, for stars, meters and icons. */
  plain?: boolean;
  className?: string;
  children: ReactNode;
}

function takeOver(close: () => void): void {
  closeLast?.();
  closeLast = close;
}

/** A figure that explains itself on hover, tap and focus. It is a button, so it can't sit inside a link or another. */
export function Explain({ text, plain, className, children }: ExplainProps): ReactNode {
  const id = useId();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const hover = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(hover.current), []);

  function close(): void {
    clearTimeout(hover.current);
    setAnchor(undefined);
  }

  function open(button: HTMLElement): void {
    takeOver(close);
    setAnchor(button);
  }

  function onPointerEnter({ pointerType, currentTarget }: PointerEvent<HTMLElement>): void {
    if (pointerType !== "touch") hover.current = setTimeout(open, HOVER_MS, currentTarget);
  }

  return (
    <button
      type="button"
      aria-describedby={anchor && id}
      onPointerEnter={onPointerEnter}
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && close()}
      onFocus={({ currentTarget }) => open(currentTarget)}
      onBlur={close}
      onClick={(event) => {
        // Inside a label or a summary, a press is for the explanation alone.
        event.preventDefault();
        open(event.currentTarget);
      }}
      className={clsx(
        "inline-flex min-h-6 min-w-6 cursor-help items-center justify-center gap-1 [text-transform:inherit]",
        !plain && "underline decoration-current/50 decoration-dotted decoration-2 underline-offset-4",
        className,
      )}
    >
      {children}
      {anchor && (
        <Tip id={id} anchor={anchor} onClose={close}>
          {text}
        </Tip>
      )}
    </button>
  );
}
