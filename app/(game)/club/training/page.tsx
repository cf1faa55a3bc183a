import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { TrainingScreen } from "@/components/training/training-screen";

export const generateMetadata = titled("training.title");

export default async function TrainingPage(): Promise<ReactNode> {
  await requireClub("/club/training");
  return (
    <Prefetch queries={["squad.players", "squad.tactics", "training.plan", ["training.report", { ago: 1 }]]}>
      <TrainingScreen />
    </Prefetch>
  );
}
