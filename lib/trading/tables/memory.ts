import type { Reader, Session } from "@/lib/platform";
import { CLOSES_UNATTENDED_AFTER } from "../rules/tables/balance";
import { peopleAt } from "../rules/tables/outcome";
import type { Table } from "../rules/tables/state";
import type { LiveMove, Stored } from "./turns";

/** A move that came down a socket. Whichever statement stores it fills in `stored`. */
export interface Wish {
  readonly move: LiveMove;
  readonly requestId: string | undefined;
  readonly session: Session;
  stored?: Stored;
  /** The statement that it was part of, which may have failed with no telling whether it was stored. */
  statement?: Promise<void>;
}

interface Memory {
  /** By club. */
  readonly seats: Map<string, { readonly table: Table; readonly forgetting: NodeJS.Timeout }>;
  /** By table, the moves that its next statement will take. */
  readonly waiting: Map<string, readonly Wish[]>;
}

const memories = new WeakMap<Reader["runtime"], Memory>();

export function memoryOf({ runtime }: Reader): Memory {
  const memory = memories.get(runtime) ?? { seats: new Map(), waiting: new Map() };
  memories.set(runtime, memory);
  return memory;
}

/** The table where this process last saw a club sit. It may be out of date, so a write must check its version. */
export const recall = (reader: Reader, clubId: string): Table | undefined => memoryOf(reader).seats.get(clubId)?.table;

/** Only for a table that is committed: one that was rolled back could share its version with another. */
export function remember(reader: Reader, table: Table): void {
  const { seats } = memoryOf(reader);
  for (const { id } of peopleAt(table)) {
    const forgetting = seats.get(id)?.forgetting.refresh() ?? forgetLater(seats, id);
    seats.set(id, { table, forgetting });
  }
}

function forgetLater(seats: Memory["seats"], clubId: string): NodeJS.Timeout {
  return setTimeout(() => seats.delete(clubId), CLOSES_UNATTENDED_AFTER).unref();
}
