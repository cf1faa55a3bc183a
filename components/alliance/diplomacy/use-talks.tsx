import { useState, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import type { Flag } from "../views";
import { Dealings } from "./dealings";

/** One dialog for a whole page, since the row that opened it may move or go while it is open. */
export function useTalks(): { talkTo: (alliance: Flag) => void; dialog: ReactNode } {
  const [other, setOther] = useState<Flag>();
  const close = (): void => setOther(undefined);
  const dialog = other && (
    <Dialog title={other.name} open onOpenChange={close}>
      <Dealings allianceId={other.id} canAct onDone={close} />
    </Dialog>
  );
  return { talkTo: setOther, dialog };
}
