"use client";

import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Directory } from "./directory";
import { Invitations } from "./invitation";

export function DirectoryRoom(): ReactNode {
  const { data: standing } = useGameQuery("alliance.mine");
  return (
    <div className="flex flex-col gap-6">
      {standing && <Invitations standing={standing} />}
      <Directory />
    </div>
  );
}
