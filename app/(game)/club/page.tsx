import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Dashboard } from "@/components/career/dashboard";

export const generateMetadata = titled("career.nav.dashboard");

export default async function DashboardPage(): Promise<ReactNode> {
  await requireClub("/club");
  return (
    <Prefetch queries={["career.next", "career.league", "career.history", "squad.players", "squad.tactics"]}>
      <Dashboard />
    </Prefetch>
  );
}
