import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { GroundList } from "@/components/ground/ground-list";

export const generateMetadata = titled("ground.title");

export default async function GroundListPage(): Promise<ReactNode> {
  await requireClub("/ground/list");
  return (
    <Prefetch queries={["ground.mine", "ground.footballers"]}>
      <GroundList />
    </Prefetch>
  );
}
