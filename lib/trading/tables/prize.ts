import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { housematesOf, mayTrade } from "@/lib/fair-play";
import { deposit, loadWarehouse } from "@/lib/ground";
import { totalOf } from "@/lib/ground/rules/stock";
import { defineJob, refresh, shownTime, type Reader } from "@/lib/platform";
import { GOODS } from "@/lib/platform/rules/resources";
import { DAY, type RealInstant } from "@/lib/platform/rules/time";

const dayOf = ({ worldNow }: Reader): number => Math.floor(worldNow / DAY);

/** When the club can next win a prize, or null if today's is still to be won. */
export async function nextPrizeAt(reader: Reader, clubId: string): Promise<RealInstant | null> {
  const prizeDay = dayOf(reader);
  const isWon = (await reader.db.tableSeat.count({ where: { clubId, prizeDay } })) > 0;
  return isWon ? shownTime(reader, (prizeDay + 1) * DAY) : null;
}

async function prizeOfEachGood({ db }: Reader, clubId: string, hours: number): Promise<number> {
  const { hourly } = await loadWarehouse(db, clubId);
  return Math.ceil((totalOf(hourly) * hours) / GOODS.length);
}

/** Why fair play allows a club no prize from a table. The day's prize is then still to be won. */
export async function prizeWithheld(
  reader: Reader,
  tableId: string,
  clubId: string,
): Promise<"household" | "barred" | null> {
  const housemates = [...(await housematesOf(reader, clubId))];
  if (await reader.db.tableSeat.count({ where: { tableId, clubId: { in: housemates } } })) return "household";
  return (await mayTrade(reader, clubId)) ? null : "barred";
}

/** A job of the club's own, so that it meets the ground as it should be. A later table that day is marked with 0. */
export const payPrize = defineJob({
  name: "table.payPrize",
  clock: "real",
  payload: z.object({ tableId: z.string(), clubId: z.string(), hours: z.number() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { tableId, clubId, hours }) {
    // The seat goes with a club that is deleted.
    if ((await context.db.tableSeat.count({ where: { tableId, clubId } })) === 0) return;
    if (await prizeWithheld(context, tableId, clubId)) return;
    const isFirst = (await nextPrizeAt(context, clubId)) === null;
    const prize = isFirst ? await prizeOfEachGood(context, clubId, hours) : 0;
    const data = { prize, prizeDay: isFirst ? dayOf(context) : null };
    await context.db.tableSeat.updateMany({ where: { tableId, clubId }, data });
    const amounts = { turkey: prize, coffee: prize, corn: prize };
    await deposit(context, clubId, { from: "source:tables", amounts, reason: "tablePrize" });
    context.tell([clubId], refresh, { queries: ["table.results", "table.mine", "ground"] });
  },
});
