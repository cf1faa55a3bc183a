"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { AccountDoors } from "@/components/account/doors";
import { SignOutButton } from "@/components/account/sign-out-button";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { LanguageSwitch, ThemeSwitch } from "./preferences";

/** `children` is the coach's card, drawn on the server. */
export function AccountMenu({ children }: { children: ReactNode }): ReactNode {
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
      <div className="flex flex-col items-start gap-4">
        {children}
        <AccountDoors onLeave={() => setOpen(false)} />
        <LanguageSwitch />
        <ThemeSwitch />
        <div className="flex w-full justify-end border-t-2 border-dashed pt-4">
          <SignOutButton />
        </div>
      </div>
    </Dialog>
  );
}
