import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { NextStep } from "@/components/career/next-step";
import { StockLink } from "@/components/ground/stock-link";
import { HelpLink } from "@/components/help/help-link";
import { InboxLink } from "@/components/inbox/inbox-link";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import type { View } from "@/lib/game/types";
import { AccountMenu } from "./account-menu";
import { ConnectionMark } from "./connection-mark";
import { Navigation } from "./navigation";

/** The masthead scrolls away; the strip under it, with the store and the next step, stays. */
export function TopBar({ club }: { club: View<"club.mine"> }): ReactNode {
  const t = useTranslations("ui");
  return (
    <header className="sticky -top-16 z-30">
      <div className="mown">
        <div className="mx-auto flex h-16 max-w-6xl items-center gap-1 px-3 sm:px-4 md:gap-2">
          <Link href="/club" className="mr-auto flex min-w-0 items-center gap-2.5">
            <Crest clubId={club.id} kit={club.kit} scale={2} />
            <span className="line-clamp-2 font-display text-lg leading-none font-semibold wrap-anywhere sm:text-2xl">
              {club.name}
            </span>
          </Link>
          <Navigation />
          <HelpLink className="grid h-11 w-9 shrink-0 place-items-center rounded-sm hover:bg-cream/10 max-sm:-mr-1">
            <Icon name="help" scale={2} />
            <span className="sr-only">{t("help")}</span>
          </HelpLink>
          <InboxLink />
          <AccountMenu club={club} />
        </div>
      </div>
      <div className="border-b-2 border-edge bg-card">
        <div className="mx-auto flex min-h-13 max-w-6xl items-center justify-between gap-3 px-3 py-1 sm:px-4">
          <StockLink />
          <NextStep />
        </div>
      </div>
      <ConnectionMark />
    </header>
  );
}
