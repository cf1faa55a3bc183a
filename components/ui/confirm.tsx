"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";

interface ConfirmProps {
  trigger: ReactElement;
  title: string;
  /** What will happen, and what can't be undone. */
  description: ReactNode;
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => void;
}

/** Asks first. The focus starts on the safe answer. */
export function Confirm({ trigger, title, description, confirmLabel, danger, onConfirm }: ConfirmProps): ReactNode {
  const t = useTranslations("ui");
  const [open, setOpen] = useState(false);

  function confirm(): void {
    setOpen(false);
    onConfirm();
  }

  return (
    <Dialog trigger={trigger} title={title} description={description} open={open} onOpenChange={setOpen}>
      <div className="flex flex-wrap justify-end gap-3">
        <Button variant="secondary" onClick={() => setOpen(false)}>
          {t("cancel")}
        </Button>
        <Button variant={danger ? "danger" : "primary"} onClick={confirm}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
