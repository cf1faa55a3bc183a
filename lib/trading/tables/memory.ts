import type { Reader } from "@/lib/platform";
import { CLOSES_UNATTENDED_AFTER } from "../rules/tables/balance";
import { peopleAt } from "../rules/tables/outcome";
import type { Table } from "../rules/tables/state";

type Seats = Map<string, { readonly table: Table; readonly forgetting: NodeJS.Timeout }>;

const memories = new WeakMap<Reader["runtime"], Seats>();

/** The table where this process last saw a club sit. It may be out of date, so a write must check its version. */
export function recall({ runtime }: Reader, clubId: string): Table | undefined {
  return memories.get(runtime)?.get(clubId)?.table;
}

/** Only for a table that is committed: one that was rolled back could share its version with another. */
export function remember({ runtime }: Reader, table: Table): void {
  const seats: Seats = memories.get(runtime) ?? new Map();
  memories.set(runtime, seats);
  for (const { id } of peopleAt(table)) {
    const forgetting = seats.get(id)?.forgetting.refresh() ?? forgetLater(seats, id);
    seats.set(id, { table, forgetting });
  }
}

function forgetLater(seats: Seats, clubId: string): NodeJS.Timeout {
  return setTimeout(() => seats.delete(clubId), CLOSES_UNATTENDED_AFTER).unref();
}
