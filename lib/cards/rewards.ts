import { leagueEnded } from "@/lib/career";
import { clubFounded } from "@/lib/clubs";
import { notify } from "@/lib/inbox";
import { defineHandler } from "@/lib/platform";
import { grantPacks } from "./packs";
import { packsForSeason } from "./rules/shop";

export const giveWelcomePack = defineHandler(clubFounded, async (context, { clubId, isComputer }) => {
  if (!isComputer) await grantPacks(context, "welcome", [{ clubId, count: 1 }]);
});

export const giveSeasonPacks = defineHandler(leagueEnded, async (context, { clubId, position }) => {
  const count = packsForSeason(position);
  await grantPacks(context, "season", [{ clubId, count }]);
  await notify(context, [clubId], { kind: "seasonPacks", params: { count, position }, href: "/ground/packs" });
});
