import { notify } from "@/lib/inbox";
import { defineHandler } from "@/lib/platform";
import { playersLeft } from "@/lib/squad";
import { fullName } from "@/lib/squad/rules/names";
import { loadRegulars, refreshCards } from "./album";
import { juniorOf } from "./rules/album";

/** Deleting a player leaves his spare cards with nobody on them. They keep their tiers, and become a junior's. */
export const handDownSpares = defineHandler(playersLeft, async (context, { clubId }) => {
  const { db } = context;
  const junior = juniorOf(await loadRegulars(db, clubId));
  if (!junior) return;
  const count = await db.$executeRaw`
    UPDATE "Card" SET "playerId" = ${junior.id} WHERE "clubId" = ${clubId} AND "playerId" IS NULL AND face IS NULL`;
  refreshCards(context, clubId);
  if (count === 0) return;
  const params = { count, player: fullName(junior) };
  await notify(context, [clubId], { kind: "sparesHandedDown", params, href: "/ground/album" });
});
