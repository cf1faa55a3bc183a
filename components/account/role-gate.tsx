"use client";

import { useEffect, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import type { AccountRole } from "@/lib/accounts/rules/roles";

/** Closes an open page the moment its reader loses the role. The server refuses them by itself. */
export function RoleGate({ roles, children }: { roles: readonly AccountRole[]; children: ReactNode }): ReactNode {
  const { data } = useGameQuery("account.settings");
  const isLost = data !== undefined && !roles.some((role) => role === data.role);
  useEffect(() => {
    if (isLost) location.replace("/");
  }, [isLost]);
  return isLost ? null : children;
}
