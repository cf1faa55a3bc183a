import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { CallUpScreen } from "@/components/career/call-up-screen";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("career.nav"))("callUp") };
}

export default async function CallUpPage(): Promise<ReactNode> {
  await requireClub("/club/call-up");
  return (
    <Prefetch queries={["career.next", "squad.players", "squad.tactics"]}>
      <CallUpScreen />
    </Prefetch>
  );
}
