import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { defineCommand, nothing } from "@/lib/platform";
import { anyGuest, ownTable } from "../access";
import { newTableId, openTable, requireNoSeat, seatClub } from "../change";
import { CLOSES_UNATTENDED_AFTER } from "../../rules/tables/balance";
import { holdTable } from "../store";

export const quickMatch = defineCommand({
  name: "table.quickMatch",
  summary: "Sits down with whoever has waited longest, or opens a table for the next to come",
  access: anyGuest,
  input: nothing,
  output: z.object({ tableId: z.string() }),
  // One queue for everyone, so that people who ask at the same moment meet.
  subjects: (guest) => [clubSubject(guest.clubId), "tables:queue", ...ownTable(guest)],
  async run(context, guest) {
    const { db, now } = context;
    requireNoSeat(guest);
    const [waiting] = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "TradeTable"
      WHERE "queuedAt" IS NOT NULL
        AND ("seenAt" > ${new Date(now - CLOSES_UNATTENDED_AFTER)}
          OR EXISTS (SELECT FROM "TableSeat" JOIN "Presence" USING ("clubId") WHERE "tableId" = id))
      ORDER BY "queuedAt" LIMIT 1 FOR NO KEY UPDATE`;
    const table = waiting
      ? await seatClub(context, await holdTable(db, waiting.id), guest.clubId)
      : await openTable(context, newTableId(), guest.clubId, false);
    return { tableId: table.id };
  },
});
