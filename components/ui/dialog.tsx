"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import * as Radix from "radix-ui/dialog";
import { useRef, type ReactElement, type ReactNode } from "react";
import { Icon } from "./icon";

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** The button that opens it, and that gets the focus back. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, description, trigger, open, onOpenChange, wide, children }: DialogProps): ReactNode {
  const t = useTranslations("ui");
  // Radix hands the focus back only to a trigger, and a dialog may be opened without one.
  const opener = useRef<Element>(null);
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid grid-cols-1 place-items-center overflow-y-auto bg-night/70 p-3">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={() => (opener.current = document.activeElement)}
            onCloseAutoFocus={() => !trigger && opener.current instanceof HTMLElement && opener.current.focus()}
            className={clsx(
              "relative w-full animate-arrive rounded-md border-2 border-edge bg-card shadow-print",
              wide ? "max-w-3xl" : "max-w-md",
            )}
          >
            <div className="awning" />
            <div className="p-4 sm:p-5">
              <Radix.Title className="pr-10 text-2xl wrap-anywhere">{title}</Radix.Title>
              {description && <Radix.Description className="mt-2 text-muted">{description}</Radix.Description>}
              <div className="mt-4">{children}</div>
            </div>
            <Radix.Close
              aria-label={t("close")}
              className="absolute top-4 right-2 grid size-11 place-items-center rounded-sm hover:bg-sunken"
            >
              <Icon name="close" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
