import { z } from "zod";
import { amountInput, anyClub, balanceOf, defineCommand, nothing, transfer } from "@/lib/platform";
import { GOODS } from "@/lib/platform/rules/resources";
import { loadGround } from "../ground";
import { ownGround } from "../inputs";
import { MAX_LEVEL, VAN_RATE } from "../rules/balance";
import { capacityOf, storageAt } from "../rules/estate";
import { priceOf, swapProblem } from "../rules/van";
import { refreshGround, storeOf } from "../store";
import { uphold } from "../uphold";

export const swapGoods = defineCommand({
  name: "ground.swap",
  summary: `Takes \`amount\` of one good from the cooperative's van, for ${VAN_RATE} times as much of another`,
  access: anyClub,
  input: z.object({
    give: z.enum(GOODS),
    take: z.enum(GOODS),
    amount: amountInput({ min: 1, max: storageAt(MAX_LEVEL) }),
  }),
  output: nothing,
  subjects: ownGround,
  async run(context, { clubId }, swap) {
    const [{ db }, store] = [context, storeOf(clubId)];
    uphold(swapProblem(swap, await balanceOf(db, store), capacityOf(await loadGround(db, clubId))));
    await transfer(context, { from: store, to: "sink:van", amounts: priceOf(swap), reason: "van" });
    await transfer(context, { from: "source:van", to: store, amounts: { [swap.take]: swap.amount }, reason: "van" });
    refreshGround(context, clubId);
    return {};
  },
});
