import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { AllGrounds } from "@/components/grounds/all-grounds";

export const generateMetadata = titled("satellite.all.title");

export default async function GroundsPage(): Promise<ReactNode> {
  await requireClub("/world/grounds");
  return (
    <Prefetch queries={["ground.overview"]}>
      <AllGrounds />
    </Prefetch>
  );
}
