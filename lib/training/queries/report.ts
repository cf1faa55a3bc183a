import { z } from "zod";
import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import { REPORTS_KEPT } from "../rules/balance";
import { sessionReportSchema } from "../rules/report";

export const report = defineQuery({
  name: "training.report",
  summary: "The report of the last session, or of the one `ago` sessions before it",
  access: anyClub,
  input: z.object({ ago: amountInput({ min: 0, max: REPORTS_KEPT }).default(0) }),
  async run({ db }, { clubId }, { ago }) {
    const [row, older] = await db.trainingSession.findMany({
      where: { clubId },
      orderBy: [{ week: "desc" }, { day: "desc" }],
      skip: ago,
      take: 2,
    });
    return { session: row ? { date: row.date, ...sessionReportSchema.parse(row.report) } : null, hasOlder: !!older };
  },
});
