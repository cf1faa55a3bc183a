import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { LeagueScreen } from "@/components/career/league-screen";

export const generateMetadata = titled("career.nav.league");

export default async function LeaguePage(): Promise<ReactNode> {
  await requireClub("/club/league");
  return (
    <Prefetch queries={["career.league"]}>
      <LeagueScreen />
    </Prefetch>
  );
}
