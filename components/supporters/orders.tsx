import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { troopsOf } from "@/lib/world/rules/supporters/troops";
import { TroopList } from "./troop-list";
import { useOwnKit, type Camp } from "./views";

export function Orders({ camp }: { camp: Camp }): ReactNode {
  const [t, kit] = [useTranslations("supporters"), useOwnKit()];
  const cancel = useCommand("supporters.cancelOrder", { refreshes: ["supporters", "ground"] });
  if (camp.orders.length === 0) return null;
  return (
    <Panel title={t("orders.title")} icon="clock" flush>
      <ErrorNotice className="m-3">{cancel.error?.message}</ErrorNotice>
      <ol className="divide-y">
        {camp.orders.map(({ id, kind, left, nextAt, endsAt, isFinal }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-1 px-3 py-2 sm:px-4">
            <TroopList troops={troopsOf({ [kind]: left })} kit={kit} />
            <p className="grow text-sm text-muted">
              {t.rich(nextAt === null || nextAt === endsAt ? "orders.done" : "orders.next", {
                next: () => <Countdown until={nextAt ?? endsAt} />,
                end: () => <Countdown until={endsAt} />,
              })}
            </p>
            <Button
              variant="secondary"
              size="sm"
              busy={cancel.isPending && cancel.variables.orderId === id}
              reason={isFinal ? t("errors.raided") : camp.isAttacked && t("errors.attackComing")}
              onClick={() => cancel.mutate({ groundId: camp.ground.id, orderId: id })}
            >
              {t("orders.cancel")}
            </Button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
