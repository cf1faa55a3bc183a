import type { ReactNode } from "react";
import { requireGround } from "@/app/_server/chosen-ground";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { GroundList } from "@/components/ground/ground-list";

export const generateMetadata = titled("ground.title");

export default async function GroundListPage(props: SearchProps): Promise<ReactNode> {
  const chosen = await requireGround("/ground/list", props);
  return (
    <Prefetch queries={[["ground.mine", chosen], "ground.footballers", "cards.packs"]}>
      <GroundList />
    </Prefetch>
  );
}
