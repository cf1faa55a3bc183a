"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { RelativeTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";

export function StaffList(): ReactNode {
  const t = useTranslations("operator.people");
  const appoint = useCommand("operator.appoint");
  return (
    <Panel title={t("staff")} icon="scales" flush>
      <Loaded query={useGameQuery("operator.staff")}>
        {({ staff }) => (
          <ul className="divide-y-2 divide-dashed">
            {staff.map(({ name, email, role, seenAt }) => (
              <li key={email} className="flex flex-wrap items-center gap-x-3 gap-y-2 p-3 sm:p-4">
                <div className="min-w-0 grow basis-48 wrap-anywhere">
                  <p className="font-extrabold">
                    <bdi>{name}</bdi> <Badge tone={role === "operator" ? "clay" : "sea"}>{t(role)}</Badge>
                  </p>
                  <p className="text-sm text-muted">
                    {email} · {t("seen")}: <RelativeTime at={seenAt} />
                  </p>
                </div>
                <Confirm
                  trigger={
                    <Button variant="secondary" size="sm" aria-label={t("dismissOne", { name })}>
                      {t("dismiss")}
                    </Button>
                  }
                  title={t("dismissOne", { name })}
                  description={t("dismissNote")}
                  confirmLabel={t("dismiss")}
                  danger
                  onConfirm={() => appoint.mutate({ email, role: null }, { onError: toastError })}
                />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
