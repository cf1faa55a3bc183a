import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { TacticsScreen } from "@/components/career/tactics-screen";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("career.nav"))("tactics") };
}

export default async function TacticsPage(): Promise<ReactNode> {
  await requireClub("/club/tactics");
  return (
    <Prefetch queries={["career.next", "squad.players", "squad.tactics"]}>
      <TacticsScreen />
    </Prefetch>
  );
}
