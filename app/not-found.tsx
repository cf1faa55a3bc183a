import type { ReactNode } from "react";
import { MissingPage } from "@/components/shell/missing-page";
import { OuterPage } from "@/components/shell/outer-page";

export default function NotFound(): ReactNode {
  return (
    <OuterPage>
      <MissingPage />
    </OuterPage>
  );
}
