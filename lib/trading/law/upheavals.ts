import { allianceDissolved, membersLeft } from "@/lib/alliances";
import { defineHandler, refresh } from "@/lib/platform";
import { lapse } from "./cases";
import { refreshLaw } from "./laws";

export const lawHandlers = [
  // Nobody is left to rule. Debts already ordered stand.
  defineHandler(allianceDissolved, (context, { allianceId }) => lapse(context, { allianceId })),
  // Other offers are now meant for the club, and another member may have to hear a case.
  defineHandler(membersLeft, async (context, { allianceId, clubIds, how }) => {
    if (how === "left" || how === "expelled") await refreshLaw(context, allianceId);
    context.tell(clubIds, refresh, { queries: ["market"] });
  }),
] as const;
