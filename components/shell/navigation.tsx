"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ChatMark } from "@/components/talk/chat-mark";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";

const PLACES = [
  { name: "club", href: "/club", icon: "shirt", covers: ["club", "match"] },
  { name: "ground", href: "/ground", icon: "goal", covers: ["ground"] },
  { name: "world", href: "/world", icon: "globe", covers: ["world", "duel"] },
  { name: "trade", href: "/trade", icon: "trade", covers: ["trade"] },
  { name: "alliance", href: "/alliance", icon: "flag", covers: ["alliance"] },
] as const;

/** A row of signs on a desktop, and the bottom bar on a phone. */
export function Navigation(): ReactNode {
  const t = useTranslations("ui.shell");
  const section = usePathname().split("/")[1];
  return (
    <nav
      aria-label={t("places")}
      className={clsx(
        "fixed inset-x-0 bottom-0 z-30 flex border-t-2 border-night bg-grass pb-[env(safe-area-inset-bottom)]",
        "md:static md:gap-1 md:border-0 md:bg-transparent md:pb-0",
      )}
    >
      {PLACES.map(({ name, href, icon, covers }) => {
        const current = covers.some((covered) => covered === section);
        return (
          <Link
            key={name}
            href={href}
            aria-current={current ? "true" : undefined}
            className={clsx(
              "relative flex min-h-14 flex-auto flex-col items-center justify-center gap-x-2 font-display -outline-offset-4",
              "md:min-h-11 md:flex-none md:flex-row md:rounded-sm md:px-2 lg:px-4 lg:text-xl",
              current ? "bg-cream text-night [--focus-ring:var(--color-tile)]" : "hover:bg-cream/10",
            )}
          >
            <Icon name={icon} scale={2} className={current ? "text-tile" : "text-sun"} />
            {t(name)}{" "}
            {name === "alliance" && (
              <ChatMark className="absolute top-0.5 left-1/2 ml-2 md:-top-1 md:-right-1 md:left-auto" />
            )}
            <LinkProgress />
          </Link>
        );
      })}
    </nav>
  );
}
