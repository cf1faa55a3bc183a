"use client";

import type { ReactNode } from "react";
import { BrokenPage } from "@/components/shell/broken-page";

export default function ErrorPage(): ReactNode {
  return (
    <main>
      <BrokenPage />
    </main>
  );
}
