import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { Prefetch } from "@/app/_server/prefetch";
import { currentCaller } from "@/app/_server/session";
import { GameProvider } from "@/components/data/game-provider";
import { LiveProvider } from "@/components/data/live-provider";
import { Fingerprint } from "@/components/fair-play/fingerprint";
import { AnnouncementBanner } from "@/components/operator/announcement-banner";
import { DuelAlerts } from "@/components/duels/alerts";
import { TopBar } from "@/components/shell/top-bar";
import { CircularBanner } from "@/components/talk/circular-banner";

async function Shell({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getTranslations("ui.shell");
  return (
    <Prefetch
      queries={[
        "ground.stock",
        "inbox.unread",
        "mail.unread",
        "alliance.unread",
        "alliance.circulars",
        "career.next",
        "march.threat",
        "announcement.list",
      ]}
    >
      <a
        href="#page"
        className="fixed top-2 left-2 z-50 rounded-sm bg-sun px-4 py-2 font-extrabold text-night not-focus:-translate-y-20 not-focus:opacity-0"
      >
        {t("skip")}
      </a>
      <DuelAlerts />
      <TopBar club={await load("club.mine")} />
      <AnnouncementBanner />
      <Fingerprint />
      <CircularBanner />
      <main id="page" tabIndex={-1} className="mx-auto max-w-6xl px-3 pt-4 pb-24 outline-none sm:px-4 md:pb-12">
        {children}
      </main>
    </Prefetch>
  );
}

/** It turns nobody away: each page does that itself, since only the page knows the address to come back to. */
export default async function GameLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { clubId } = await currentCaller();
  return (
    <GameProvider>
      <LiveProvider>{clubId ? <Shell>{children}</Shell> : children}</LiveProvider>
    </GameProvider>
  );
}
