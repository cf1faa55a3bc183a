import type { ReactNode } from "react";
import { MissingPage } from "./missing-page";
import { OuterPage } from "./outer-page";

export function MissingOuterPage(): ReactNode {
  return (
    <OuterPage>
      <MissingPage />
    </OuterPage>
  );
}
