import { useEffect, useState, type ComponentProps, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";

type OpenDialogProps = Pick<ComponentProps<typeof Dialog>, "title" | "description" | "wide" | "children"> & {
  onClose: () => void;
};

/** A dialog that is open for as long as it is rendered. It has no trigger, so it hands the focus back itself. */
export function OpenDialog({ onClose, ...dialog }: OpenDialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      setTimeout(() => {
        const isAdrift = document.activeElement === document.body;
        if (isAdrift && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
    },
    [opener],
  );
  return <Dialog {...dialog} open onOpenChange={onClose} />;
}
