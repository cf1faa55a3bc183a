import { clubFounded } from "@/lib/clubs";
import { defineHandler } from "@/lib/platform";
import { grantPacks } from "./packs";

export const giveWelcomePack = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
  if (!isComputer) await grantPacks(context, "welcome", [{ clubId, count: 1 }]);
});
