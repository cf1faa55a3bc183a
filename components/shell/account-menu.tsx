import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { Loading } from "@/components/ui/loaded";
import type { View } from "@/lib/game/types";

const AccountSheet = dynamic(() => import("./account-sheet").then((module) => module.AccountSheet), {
  loading: Loading,
});

export function AccountMenu({ club }: { club: View<"club.mine"> }): ReactNode {
  const t = useTranslations("ui.shell");
  const [open, setOpen] = useState(false);
  const trigger = (
    <button
      type="button"
      aria-label={t("menu")}
      className="grid size-11 place-items-center rounded-sm hover:bg-cream/10"
    >
      <Icon name="person" scale={2} />
    </button>
  );
  return (
    <Dialog title={t("menu")} trigger={trigger} open={open} onOpenChange={setOpen}>
      <AccountSheet club={club} onLeave={() => setOpen(false)} />
    </Dialog>
  );
}
