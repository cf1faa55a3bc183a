import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireSession } from "@/app/_server/session";
import { SignOutButton } from "@/components/account/sign-out-button";
import { GameProvider } from "@/components/data/game-provider";
import { Standing } from "@/components/fair-play/standing";
import { OuterPage } from "@/components/shell/outer-page";

export const generateMetadata = titled("fairPlay.standing.title");

export default async function StandingPage(): Promise<ReactNode> {
  await requireSession("/standing");
  return (
    <OuterPage action={<SignOutButton />}>
      <GameProvider>
        <Prefetch queries={["moderation.standing"]}>
          <Standing />
        </Prefetch>
      </GameProvider>
    </OuterPage>
  );
}
