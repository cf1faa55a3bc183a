import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineCommand } from "@/lib/platform";
import { anyGuest, ownTable } from "../access";
import { newTableId, openTable, requireNoSeat } from "../change";

export const open = defineCommand({
  name: "table.open",
  summary: "Opens a table that only those given its link can find, and sits down at it",
  access: anyGuest,
  input: z.object({ private: z.literal(true) }),
  output: z.object({ tableId: z.string() }),
  subjects: (guest) => [clubSubject(guest.clubId), ...ownTable(guest)],
  async run(context, guest) {
    requireNoSeat(guest);
    return { tableId: (await openTable(context, newTableId(), guest.clubId, true)).id };
  },
});
