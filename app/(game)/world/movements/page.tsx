import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Movements } from "@/components/marches/movements";

export const generateMetadata = titled("march.list.title");

export default async function MovementsPage(): Promise<ReactNode> {
  await requireClub("/world/movements");
  return (
    <Prefetch queries={["march.list", "club.mine"]}>
      <Movements />
    </Prefetch>
  );
}
