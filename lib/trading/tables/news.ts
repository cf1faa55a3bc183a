import { defineEvent, defineNews } from "@/lib/platform";
import type { Happening } from "../rules/tables/happenings";
import type { ClosedOffer } from "../rules/tables/outcome";
import type { Move } from "../rules/tables/state";
import type { TableView } from "../rules/tables/view";

export interface TableChanged extends TableView {
  readonly move: { readonly type: Move["type"]; readonly clubId: string | null };
  /** This move dealt fresh tokens. */
  readonly opensHalf: boolean;
  /** The offer that this move answered or cancelled, or the newest of those that it made lapse. */
  readonly closedOffer: ClosedOffer | null;
  readonly closedOffers: readonly ClosedOffer[];
  readonly happened: readonly Happening[];
}

export const tableChanged = defineNews("table.changed").carrying<TableChanged>();

/** A table has, for the first time, a seat for a computer to play. */
export const tradersCalled = defineEvent<{ tableId: string }>("table.tradersCalled");
