import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineCommand, idInput } from "@/lib/platform";
import { anyGuest, ownTable, tableSubject } from "../access";
import { setAway } from "../attendance";
import { requireNoSeat, seatClub } from "../change";
import { holdTable, markSeen } from "../store";

export const join = defineCommand({
  name: "table.join",
  summary: "Sits down at a table, or goes back to one's seat there. It may be repeated",
  access: anyGuest,
  input: z.object({ tableId: idInput }),
  output: z.object({ tableId: z.string() }),
  subjects: (guest, { tableId }) => [clubSubject(guest.clubId), tableSubject(tableId), ...ownTable(guest)],
  async run(context, guest, { tableId }) {
    const table = await holdTable(context.db, tableId);
    if (guest.tableId === tableId) {
      await setAway(context, table, guest.clubId, null);
      await markSeen(context, tableId);
    } else {
      requireNoSeat(guest);
      await seatClub(context, table, guest.clubId);
    }
    return { tableId };
  },
});
