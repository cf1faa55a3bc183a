import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { OwnGround } from "@/components/ground/own-ground";

export const generateMetadata = titled("ground.title");

export default async function OwnGroundPage(): Promise<ReactNode> {
  await requireClub("/ground");
  return (
    <Prefetch queries={["ground.mine", "ground.footballers"]}>
      <OwnGround />
    </Prefetch>
  );
}
