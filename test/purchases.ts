import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { amountInput, anyClub, defineCommand, nothing, transfer } from "@/lib/platform";

const purchase = {
  summary: "Spends gold",
  access: anyClub,
  input: z.object({
    gold: amountInput({ min: 1, max: 100_000 }),
    corn: amountInput({ min: 0, max: 100_000 }).optional(),
  }),
  output: nothing,
  async run(context, { clubId }, amounts) {
    await transfer(context, { from: `store:${clubId}`, to: "sink:test", amounts, reason: "test" });
    return {};
  },
};

/** The plainest command that spends, for testing the path that every purchase takes. */
export const buy = defineCommand({ ...purchase, name: "test.buy", subjects: ({ clubId }) => [clubSubject(clubId)] });

/** The same with no lock and no transaction around it, so that only the ledger stands in its way. */
export const buyUnlocked = defineCommand({ ...purchase, name: "test.buyUnlocked", hot: true, subjects: () => [] });
