import { anyClub, forbid, type Access, type Caller, type Subject } from "@/lib/platform";

/** A computer may play at many tables at once, so its job says where and for whom it acts. No request can set these. */
export interface TableCaller extends Caller {
  readonly tableId?: string;
  readonly isStandIn?: boolean;
}

export interface Guest {
  readonly clubId: string;
  /** Where it sits, if anywhere. */
  readonly tableId: string | undefined;
  /** A computer is playing for this club's person. */
  readonly isStandIn?: boolean;
}

export const tableSubject = (tableId: string): Subject => `table:${tableId}`;

export const ownTable = ({ tableId }: Guest): Subject[] => (tableId ? [tableSubject(tableId)] : []);

export const anyGuest: Access<Guest> = {
  who: "a club",
  async admit(caller: TableCaller, db) {
    const { clubId } = await anyClub.admit(caller, db);
    if (caller.tableId) return { clubId, tableId: caller.tableId, isStandIn: caller.isStandIn };
    const [seat] = await db.$queryRaw<{ tableId: string }[]>`
      SELECT "tableId" FROM "TableSeat" WHERE "clubId" = ${clubId} AND "isHeld"`;
    return { clubId, tableId: seat?.tableId };
  },
};

type Seated = Guest & { readonly tableId: string };

const anySeated: Access<Seated> = {
  who: "a club seated at a table",
  async admit(caller, db) {
    const { clubId, tableId } = await anyGuest.admit(caller, db);
    if (!tableId) throw forbid("table.notSeated");
    return { clubId, tableId };
  },
};

/** Access and subjects for a command that a club gives at its own table. */
export const AT_OWN_TABLE = { access: anySeated, subjects: (seat: Seated) => ownTable(seat) };
