import { z } from "zod";
import { spend } from "@/lib/ground";
import { anyClub, defineCommand, forbid, nothing } from "@/lib/platform";
import { ownClub } from "../album";
import { loadCounts, storeCounts } from "../counts";
import { grantPacks } from "../packs";
import { boughtToday, dayOf, priceAfter } from "../rules/shop";

export const buyPack = defineCommand({
  name: "cards.buyPack",
  summary: "Buys a sealed pack with the home ground's gold. Each one bought makes the next dearer that day",
  access: anyClub,
  input: nothing,
  output: z.object({ packId: z.string(), paid: z.int() }),
  subjects: ownClub,
  async run(context, { clubId }) {
    const { db, worldNow } = context;
    const bought = boughtToday(await loadCounts(db, clubId), worldNow);
    const paid = priceAfter(bought);
    await spend(context, clubId, { to: "sink:packs", amounts: { gold: paid }, reason: "pack" });
    await storeCounts(db, clubId, { boughtOn: dayOf(worldNow), bought: bought + 1 });
    const [packId] = await grantPacks(context, "shop", [{ clubId, count: 1 }]);
    if (!packId) throw forbid("cards.notForComputers");
    return { packId, paid };
  },
});
