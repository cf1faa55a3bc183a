"use client";

import {
  cloneElement,
  useState,
  type ComponentProps,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import type { DialogContent } from "./dialog-frame";
import { later } from "./later";

const useFrame = later(() => import("./dialog-frame"));

interface DialogProps extends DialogContent {
  /** The button that opens it, and that gets the focus back. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

/** Its frame is 15 KB of script, fetched when it opens or when a pointer comes over its button. */
export function Dialog({ trigger, open, onOpenChange, ...content }: DialogProps): ReactNode {
  const [isNear, setNear] = useState(false);
  const [ownOpen, setOwnOpen] = useState(false);
  const [pressed, setPressed] = useState<HTMLElement>();
  const isOpen = open ?? ownOpen;
  const frame = useFrame(isOpen || isNear);
  const button = trigger as ReactElement<ComponentProps<"button">> | undefined;

  function turn(to: boolean): void {
    setOwnOpen(to);
    onOpenChange?.(to);
  }

  function onClick(event: MouseEvent<HTMLButtonElement>): void {
    button?.props.onClick?.(event);
    if (event.defaultPrevented) return;
    setPressed(event.currentTarget);
    turn(true);
  }

  function onPointerEnter(event: PointerEvent<HTMLButtonElement>): void {
    button?.props.onPointerEnter?.(event);
    setNear(true);
  }

  return (
    <>
      {button && cloneElement(button, { "aria-haspopup": "dialog", "aria-expanded": isOpen, onClick, onPointerEnter })}
      {isOpen && frame && <frame.DialogFrame {...content} trigger={pressed} onClose={() => turn(false)} />}
    </>
  );
}
