import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Dashboard } from "@/components/career/dashboard";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("career.nav"))("dashboard") };
}

export default async function DashboardPage(): Promise<ReactNode> {
  await requireClub("/club");
  return (
    <Prefetch queries={["career.next", "career.league", "squad.players", "squad.tactics"]}>
      <Dashboard />
    </Prefetch>
  );
}
