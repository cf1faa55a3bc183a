import { useTranslations } from "next-intl";
import { useState, type ReactElement, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { useSiteName } from "./site-line";
import type { Plan, Threat } from "./views";

interface MusterDialogProps {
  purpose: "confirm" | "help";
  site: Plan["site"] | Threat["site"];
  trigger: ReactElement;
  startsOpen?: boolean;
  children: (close: () => void) => ReactNode;
}

/** Where supporters are picked for a place, to join a plan or to defend it. */
export function MusterDialog({ purpose, site, trigger, startsOpen = false, children }: MusterDialogProps): ReactNode {
  const [t, nameOf] = [useTranslations(`plan.${purpose}`), useSiteName()];
  const [open, setOpen] = useState(startsOpen);
  return (
    <Dialog
      wide
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
      title={t("title", { place: nameOf(site) })}
      description={t("text")}
    >
      {children(() => setOpen(false))}
    </Dialog>
  );
}
