import { useTranslations } from "next-intl";
import { useRef, useSyncExternalStore, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import type { TableView } from "@/lib/trading/rules/tables/view";
import { tableAddress } from "./use-sit-down";

const neverChanges = (): (() => void) => () => undefined;

function ShareLink({ tableId }: { tableId: string }): ReactNode {
  const t = useTranslations("table.waiting");
  const field = useRef<HTMLInputElement>(null);
  const origin = useSyncExternalStore(
    neverChanges,
    () => location.origin,
    () => "",
  );
  const link = origin + tableAddress(tableId);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      toast(t("copied"));
    } catch {
      // Browsers withhold the clipboard from a game served over plain HTTP on a home network.
      toast(t("copyByHand"));
    }
  }
  return (
    <div className="flex items-end gap-2">
      <label className="min-w-0 grow text-sm font-extrabold">
        {t("link")}
        <input
          ref={field}
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
          className="mt-1 block min-h-11 w-full rounded-sm border-2 border-edge bg-sunken px-2 font-normal"
        />
      </label>
      <Button variant="sun" onClick={copy}>
        {t("copy")}
      </Button>
    </div>
  );
}

export function Waiting({ table, clockLead }: { table: TableView; clockLead: number }): ReactNode {
  const t = useTranslations("table.waiting");
  const addComputer = useCommand("table.addComputer", { refreshes: ["table.state"] });
  const { deadline, isPrivate } = table;
  return (
    <Panel title={t("title", { missing: table.minPlayers - table.players.length })} icon="clock">
      <div className="grid grid-cols-1 gap-3">
        <p>
          {deadline === null
            ? t(isPrivate ? "private" : "peopleOnly")
            : t.rich("quick", {
                time: () => (
                  <strong>
                    <Countdown tight until={Math.round(deadline - clockLead)} />
                  </strong>
                ),
              })}
        </p>
        <ShareLink tableId={table.tableId} />
        <Button variant="secondary" icon="computer" busy={addComputer.isPending} onClick={() => addComputer.mutate({})}>
          {t("addComputer")}
        </Button>
        <ErrorNotice>{addComputer.error?.message}</ErrorNotice>
      </div>
    </Panel>
  );
}
