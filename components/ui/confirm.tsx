"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";

interface ConfirmProps {
  /** Without one it opens at once, and its owner takes it away on either answer. */
  trigger?: ReactElement;
  title: string;
  /** What will happen, and what can't be undone. */
  description: ReactNode;
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => void;
  onCancel?: () => void;
}

/** Asks first. The focus starts on the safe answer. */
export function Confirm({
  trigger,
  title,
  description,
  confirmLabel,
  danger,
  onConfirm,
  onCancel,
}: ConfirmProps): ReactNode {
  const t = useTranslations("ui");
  const [open, setOpen] = useState(!trigger);

  function turn(to: boolean): void {
    setOpen(to);
    if (!to) onCancel?.();
  }

  function confirm(): void {
    setOpen(false);
    onConfirm();
  }

  return (
    <Dialog trigger={trigger} title={title} description={description} open={open} onOpenChange={turn}>
      <div className="flex flex-wrap justify-end gap-3">
        <Button variant="secondary" onClick={() => turn(false)}>
          {t("cancel")}
        </Button>
        <Button variant={danger ? "danger" : "primary"} onClick={confirm}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
