import { presenceChanged } from "@/lib/clubs";
import { defineHandler } from "@/lib/platform";
import { refreshFor } from "./audience";

export const showWhoIsOnline = defineHandler(presenceChanged, async (context, { arrived, left }) => {
  const where = { alliance: { members: { some: { clubId: { in: [...arrived, ...left] } } } } };
  refreshFor(context, await context.db.allianceMember.findMany({ where, select: { clubId: true } }), "alliance.online");
});
