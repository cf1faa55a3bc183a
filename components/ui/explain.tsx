"use client";

import clsx from "clsx";
import * as Tooltip from "radix-ui/tooltip";
import { useState, type ReactNode } from "react";

interface ExplainProps {
  /** What the figure means, or how it was worked out. */
  text: ReactNode;
  /** No dotted underline, for stars, meters and icons. */
  plain?: boolean;
  className?: string;
  children: ReactNode;
}

/** A figure that explains itself on hover, tap and focus. It is a button, so it can't sit inside a link or another. */
export function Explain({ text, plain, className, children }: ExplainProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Tooltip.Provider delayDuration={150}>
      <Tooltip.Root open={open} onOpenChange={setOpen}>
        <Tooltip.Trigger
          type="button"
          // A tooltip closes on a click, which would leave a touch screen with no way to read it.
          onClick={(event) => {
            event.preventDefault();
            setOpen(true);
          }}
          className={clsx(
            "inline-flex min-h-6 min-w-6 cursor-help items-center justify-center gap-1 [text-transform:inherit]",
            !plain && "underline decoration-current/50 decoration-dotted decoration-2 underline-offset-4",
            className,
          )}
        >
          {children}
        </Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content
            sideOffset={4}
            collisionPadding={8}
            className="z-50 max-w-72 rounded-sm bg-ink px-3 py-2 text-sm text-card shadow-print"
          >
            {text}
            <Tooltip.Arrow className="fill-ink" />
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
