import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Calculator } from "@/components/marches/calculator";

export const generateMetadata = titled("march.calculator.title");

export default async function CalculatorPage(): Promise<ReactNode> {
  await requireClub("/world/movements/calculator");
  return (
    <Prefetch queries={["supporters.mine"]}>
      <Calculator />
    </Prefetch>
  );
}
