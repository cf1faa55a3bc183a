import { useState } from "react";
import { useNews } from "@/components/data/use-news";
import type { TableChanged } from "@/lib/trading";
import type { TableView } from "@/lib/trading/rules/tables/view";

const LOG_LENGTH = 40;
const ON_STAGE_MS = 1400;
const MOST_ON_STAGE = 6;

interface LiveTable {
  readonly table: TableView;
  /** What this tab has heard, oldest first. */
  readonly log: readonly TableChanged[];
  /** Those of them that are still being acted out. */
  readonly onStage: readonly TableChanged[];
}

/** Every piece of news holds the whole table, so the higher version wins, whether it was fetched or heard. */
export function useTable(fetched: TableView): LiveTable {
  const [log, setLog] = useState<readonly TableChanged[]>([]);
  const [onStage, setOnStage] = useState<readonly TableChanged[]>([]);
  const heard = log.at(-1);
  const table = heard && heard.version > fetched.version ? heard : fetched;

  useNews("table.changed", (news) => {
    if (news.tableId !== fetched.tableId) return;
    setLog((earlier) => [...earlier, news].slice(-LOG_LENGTH));
    setOnStage((others) => [...others, news].slice(-MOST_ON_STAGE));
    setTimeout(() => setOnStage((all) => all.filter((other) => other !== news)), ON_STAGE_MS);
  });
  return { table, log, onStage };
}
