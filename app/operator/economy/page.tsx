import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { OperatorPage } from "@/app/operator/operator-page";
import { Economy } from "@/components/operator/economy";

export const generateMetadata = titled("operator.page.economy");

export default function EconomyPage(): ReactNode {
  return (
    <OperatorPage path="/operator/economy" queries={["operator.economy"]}>
      <Economy />
    </OperatorPage>
  );
}
