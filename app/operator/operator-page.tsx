import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ComponentProps, ReactNode } from "react";
import { load } from "@/app/_server/load";
import { Prefetch } from "@/app/_server/prefetch";
import { requireAccount } from "@/app/_server/session";
import { BackOffice } from "@/components/account/back-office";
import { AccountDoors } from "@/components/account/doors";
import { RoleGate } from "@/components/account/role-gate";
import { LiveProvider } from "@/components/data/live-provider";
import { PageHeader } from "@/components/ui/page-header";
import { SubNav } from "@/components/ui/sub-nav";

const TABS = [
  { href: "/operator", label: "now" },
  { href: "/operator/economy", label: "economy" },
  { href: "/operator/people", label: "people" },
  { href: "/operator/announcements", label: "announcements" },
] as const;

interface OperatorPageProps extends ComponentProps<typeof Prefetch> {
  readonly path: (typeof TABS)[number]["href"];
}

/** Turns everyone but an operator away, and frames one of their pages. */
export async function OperatorPage({ path, queries, children }: OperatorPageProps): Promise<ReactNode> {
  await requireAccount(path);
  if ((await load("account.settings")).role !== "operator") notFound();
  const t = await getTranslations("operator.page");
  return (
    <BackOffice>
      <LiveProvider>
        <Prefetch queries={["account.settings", ...queries]}>
          <RoleGate roles={["operator"]}>
            <PageHeader eyebrow={t("eyebrow")} title={t("title")} actions={<AccountDoors except="/operator" />} />
            <SubNav label={t("title")} items={TABS.map(({ href, label }) => ({ href, label: t(label) }))} />
            <div className="mt-5 grid grid-cols-1 gap-5">{children}</div>
          </RoleGate>
        </Prefetch>
      </LiveProvider>
    </BackOffice>
  );
}
