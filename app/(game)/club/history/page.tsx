import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { HistoryScreen } from "@/components/career/history-screen";

export const generateMetadata = titled("career.nav.history");

export default async function HistoryPage(): Promise<ReactNode> {
  await requireClub("/club/history");
  return (
    <Prefetch queries={["career.league", "career.history"]}>
      <HistoryScreen />
    </Prefetch>
  );
}
