import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { CallUpScreen } from "@/components/career/call-up-screen";
import { OpenPromises } from "@/components/scenes/open-promises";

export const generateMetadata = titled("career.nav.callUp");

export default async function CallUpPage(): Promise<ReactNode> {
  await requireClub("/club/call-up");
  return (
    <Prefetch queries={["career.next", "career.league", "squad.players", "squad.tactics", "scene.current"]}>
      <OpenPromises />
      <CallUpScreen />
    </Prefetch>
  );
}
