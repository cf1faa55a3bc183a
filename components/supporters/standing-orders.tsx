import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import type { Camp } from "./views";

export function StandingOrders({ camp }: { camp: Camp }): ReactNode {
  const t = useTranslations("supporters.standing");
  const { mutate, error, isPending, variables } = useCommand("supporters.setOrders");
  return (
    <Panel title={t("title")} icon="shield">
      <div className="grid gap-3 sm:grid-cols-2">
        {(["indoors", "refusesGuests"] as const).map((order) => {
          const value = ((isPending ? variables[order] : undefined) ?? camp[order]) ? "on" : "off";
          return (
            <div key={order}>
              <Segmented
                label={t(`${order}.label`)}
                value={value}
                options={(["off", "on"] as const).map((option) => ({ value: option, label: t(`${order}.${option}`) }))}
                onChange={(chosen) => mutate({ groundId: camp.ground.id, [order]: chosen === "on" })}
              />
              <p className="mt-1 text-sm text-muted">{t(`${order}.${value}Means`)}</p>
            </div>
          );
        })}
      </div>
      <ErrorNotice className="mt-3">{error?.message}</ErrorNotice>
    </Panel>
  );
}
