import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { OperatorPage } from "@/app/operator/operator-page";
import { Pulse } from "@/components/operator/pulse";
import { WorldLife } from "@/components/operator/world-life";

export const generateMetadata = titled("operator.page.title");

export default function PulsePage(): ReactNode {
  return (
    <OperatorPage path="/operator" queries={["operator.pulse", "operator.worldLife"]}>
      <Pulse />
      <WorldLife />
    </OperatorPage>
  );
}
