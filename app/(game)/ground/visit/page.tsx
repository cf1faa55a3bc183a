import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { GroundDirectory } from "@/components/ground/ground-directory";

export const generateMetadata = titled("ground.visit.title");

export default async function GroundDirectoryPage(): Promise<ReactNode> {
  await requireClub("/ground/visit");
  return (
    <Prefetch queries={["ground.directory"]}>
      <GroundDirectory />
    </Prefetch>
  );
}
