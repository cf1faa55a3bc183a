import type { ReactNode } from "react";
import { AccountDoors } from "@/components/account/doors";
import { ManagerPortrait } from "@/components/account/manager-portrait";
import { SignOutButton } from "@/components/account/sign-out-button";
import type { View } from "@/lib/game/types";
import { LanguageSwitch, SoundSwitch, ThemeSwitch } from "./preferences";

/** What the account menu holds. */
export function AccountSheet({ club, onLeave }: { club: View<"club.mine">; onLeave: () => void }): ReactNode {
  return (
    <div className="flex flex-col items-start gap-4">
      <div className="flex items-center gap-4">
        <ManagerPortrait clubId={club.id} face={club.managerFace} kit={club.kit} scale={2} />
        <p className="wrap-anywhere">
          <strong className="block text-lg">{club.managerName}</strong>
          <span className="text-muted">
            {club.name} · {club.town}
          </span>
        </p>
      </div>
      <AccountDoors onLeave={onLeave} />
      <LanguageSwitch />
      <ThemeSwitch />
      <SoundSwitch />
      <div className="flex w-full justify-end border-t-2 border-dashed pt-4">
        <SignOutButton />
      </div>
    </div>
  );
}
