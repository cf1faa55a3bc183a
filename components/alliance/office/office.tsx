"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { Notice } from "@/components/ui/notice";
import { lowestRankThatMay, may, type Permission } from "@/lib/alliances/rules/permissions";
import { useMembership } from "../membership";
import { Waiting } from "../waiting";
import { DESKS } from "./desks";

/** The drawers of the office's cabinet: all in sight on a phone, down the side on a wide screen. */
function Drawers(): ReactNode {
  const [t, path] = [useTranslations(), usePathname()];
  const { role, waiting } = useMembership().alliance;
  return (
    <nav aria-label={t("office.title")} className="grid grid-cols-3 gap-1.5 sm:grid-cols-5 lg:grid-cols-1 lg:gap-2">
      {DESKS.filter(({ permission }) => may(role, permission)).map((desk) => (
        <Link
          key={desk.href}
          href={desk.href}
          aria-current={desk.href === path ? "page" : undefined}
          className={clsx(
            "relative flex min-h-12 flex-col items-center justify-center gap-x-3 gap-y-0.5 rounded-sm border-2 border-edge py-1",
            "text-center text-xs leading-tight font-extrabold lg:flex-row lg:justify-start lg:px-3 lg:text-left lg:text-base",
            desk.href === path ? "mown" : "bg-card shadow-key hover:bg-ochre-soft",
          )}
        >
          <Icon name={desk.icon} scale={2} className={desk.href === path ? "text-sun" : "text-clay"} />
          {t(desk.label)}
          {"queue" in desk && (
            <span className="max-lg:absolute max-lg:-top-1 max-lg:right-0.5 lg:ml-auto">
              <Waiting count={waiting[desk.queue]} />
            </span>
          )}
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}

/** The frame of the officers' pages. A page closes the moment its viewer loses the rank for it. */
export function Office({ permission, children }: { permission: Permission; children: ReactNode }): ReactNode {
  const t = useTranslations("alliance.errors");
  const { role } = useMembership().alliance;
  const closed = <Notice>{t("rankTooLow", { rank: lowestRankThatMay(permission) })}</Notice>;
  if (!may(role, "enterOffice")) return closed;
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[12rem_minmax(0,1fr)] lg:gap-6">
      <Drawers />
      <div className="flex min-w-0 flex-col gap-6">{may(role, permission) ? children : closed}</div>
    </div>
  );
}
