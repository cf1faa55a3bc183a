import { notFound } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { load } from "@/app/_server/load";
import { Prefetch } from "@/app/_server/prefetch";
import { requireAccount } from "@/app/_server/session";
import { BackOffice } from "@/components/account/back-office";
import { RoleGate } from "@/components/account/role-gate";
import { LiveProvider } from "@/components/data/live-provider";

/** Turns everyone without a role away, and frames one of the moderators' pages. */
export async function DeskPage({
  path,
  queries,
  children,
}: ComponentProps<typeof Prefetch> & { path: string }): Promise<ReactNode> {
  await requireAccount(path);
  if (!(await load("account.settings")).role) notFound();
  return (
    <BackOffice>
      <LiveProvider>
        <Prefetch queries={["account.settings", ...queries]}>
          <RoleGate roles={["moderator", "operator"]}>{children}</RoleGate>
        </Prefetch>
      </LiveProvider>
    </BackOffice>
  );
}
