import { useState } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import type { TableChanged } from "@/lib/trading";
import type { LoggedMove } from "@/lib/trading/rules/tables/happenings";
import type { TableView } from "@/lib/trading/rules/tables/view";

const LOG_LENGTH = 40;
const ON_STAGE_MS = 1600;
const MOST_ON_STAGE = 6;

export type LogEntry = Pick<LoggedMove, "version" | "happened">;

interface LiveTable {
  readonly table: TableView;
  /** The latest moves, oldest first. */
  readonly log: readonly LogEntry[];
  /** Those that are still being acted out. */
  readonly onStage: readonly TableChanged[];
}

/** Every piece of news holds the whole table, so the higher version wins, whether it was fetched or heard. */
export function useTable(fetched: TableView): LiveTable {
  const { tableId } = fetched;
  const [after] = useState(Math.max(0, fetched.version - LOG_LENGTH));
  const stored = useGameQuery("table.log", { tableId, after }).data?.moves ?? [];
  const [heard, setHeard] = useState<readonly TableChanged[]>([]);
  const [onStage, setOnStage] = useState<readonly TableChanged[]>([]);
  const latest = heard.at(-1);
  const table = latest && latest.version > fetched.version ? latest : fetched;
  const byVersion = new Map<number, LogEntry>([...stored, ...heard].map((entry) => [entry.version, entry]));
  const log = [...byVersion.values()].sort((one, other) => one.version - other.version).slice(-LOG_LENGTH);

  useNews("table.changed", (news) => {
    if (news.tableId !== tableId) return;
    setHeard((earlier) => [...earlier, news].slice(-LOG_LENGTH));
    setOnStage((others) => [...others, news].slice(-MOST_ON_STAGE));
    setTimeout(() => setOnStage((all) => all.filter((other) => other !== news)), ON_STAGE_MS);
  });
  return { table, log, onStage };
}
