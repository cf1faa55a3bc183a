"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { later } from "@/components/ui/later";
import type { View } from "@/lib/game/types";
import { TopBar } from "./top-bar";

/** Only a club that still has goals fetches its script. */
const GoalStrip = dynamic(() => import("@/components/goals/goal-strip").then((loaded) => loaded.GoalStrip));

/** They have nothing to show until the socket connects, so their script comes with the socket's. */
const useBulletins = later(() => import("./bulletins"));

/** What stands round every page of the game. As one client component it is rendered once and sent once. */
export function GameShell({ club, children }: { club: View<"club.mine">; children: ReactNode }): ReactNode {
  const t = useTranslations("ui.shell");
  const bulletins = useBulletins();
  return (
    <>
      <a
        href="#page"
        className="fixed top-2 left-2 z-50 rounded-sm bg-sun px-4 py-2 font-extrabold text-night not-focus:-translate-y-20 not-focus:opacity-0"
      >
        {t("skip")}
      </a>
      <TopBar club={club} />
      {bulletins && <bulletins.Bulletins />}
      {club.showsGoals && <GoalStrip />}
      <main id="page" tabIndex={-1} className="mx-auto max-w-6xl px-3 pt-2 pb-24 outline-none sm:px-4 sm:pt-4 md:pb-12">
        {children}
      </main>
    </>
  );
}
