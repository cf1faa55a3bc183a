import type { ReactNode } from "react";
import { requireGround } from "@/app/_server/chosen-ground";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { ShieldNotice } from "@/components/duels/shield-notice";
import { OwnGround } from "@/components/ground/own-ground";

export const generateMetadata = titled("ground.title");

export default async function OwnGroundPage(props: SearchProps): Promise<ReactNode> {
  const chosen = await requireGround("/ground", props);
  return (
    <Prefetch queries={[["ground.mine", chosen], "cards.packs"]}>
      <ShieldNotice />
      <OwnGround key={chosen.groundId} />
    </Prefetch>
  );
}
