"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";

const DOORS = [
  { href: "/account", label: "title", icon: "person", roles: null },
  { href: "/moderation", label: "moderation", icon: "scales", roles: ["moderator", "operator"] },
  { href: "/operator", label: "operator", icon: "sliders", roles: ["operator"] },
] as const;

/** The account's own page, and those that its role opens. `except` is the one that the reader is on. */
export function AccountDoors({ except, onLeave }: { except?: string; onLeave?: () => void }): ReactNode {
  const t = useTranslations("account.settings");
  const role = useGameQuery("account.settings").data?.role;
  const open = DOORS.filter(({ href, roles }) => href !== except && (roles?.some((one) => one === role) ?? true));
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {open.map(({ href, label, icon }) => (
        <ButtonLink key={href} href={href} icon={icon} variant="secondary" size="sm" onClick={onLeave}>
          {t(label)}
        </ButtonLink>
      ))}
    </div>
  );
}
