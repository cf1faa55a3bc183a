import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Holiday } from "@/components/grounds/holiday";

export const generateMetadata = titled("holiday.title");

export default async function HolidayPage(): Promise<ReactNode> {
  await requireClub("/world/grounds/holiday");
  return (
    <Prefetch queries={["holiday.mine"]}>
      <Holiday kit={(await load("club.mine")).kit} />
    </Prefetch>
  );
}
