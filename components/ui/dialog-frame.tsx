import clsx from "clsx";
import { useTranslations } from "next-intl";
import * as Radix from "radix-ui/dialog";
import { useRef, type ReactNode } from "react";
import { Icon } from "./icon";

export interface DialogContent {
  title: ReactNode;
  description?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

interface FrameProps extends DialogContent {
  /** It gets the focus back. Without one, whatever had the focus does. */
  trigger: HTMLElement | undefined;
  onClose: () => void;
}

/** A dialog while it is open. */
export function DialogFrame({ title, description, wide, trigger, onClose, children }: FrameProps): ReactNode {
  const t = useTranslations("ui");
  const focused = useRef<Element>(null);

  function handFocusBack(): void {
    const opener = trigger ?? focused.current;
    if (opener instanceof HTMLElement) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid grid-cols-1 place-items-center overflow-y-auto bg-night/70 p-3">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={() => (focused.current = document.activeElement)}
            onCloseAutoFocus={handFocusBack}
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
