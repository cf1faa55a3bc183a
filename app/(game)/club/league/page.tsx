import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { LeagueScreen } from "@/components/career/league-screen";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("career.nav"))("league") };
}

export default async function LeaguePage(): Promise<ReactNode> {
  await requireClub("/club/league");
  return (
    <Prefetch queries={["career.league"]}>
      <LeagueScreen />
    </Prefetch>
  );
}
