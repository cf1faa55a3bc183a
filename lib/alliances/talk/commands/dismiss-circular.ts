import { z } from "zod";
import { defineCommand, nothing, rowIdInput } from "@/lib/platform";
import { anyMember, ownAlliance } from "../../access";
import { may } from "../../rules/permissions";
import { loadMembers, refreshFor } from "../audience";
import { activeCircular } from "../circulars";

export const dismissCircular = defineCommand({
  name: "alliance.dismissCircular",
  summary: "Takes a circular's banner off the caller's own screens",
  access: anyMember,
  input: z.object({ circularId: rowIdInput }),
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { circularId }) {
    const { dismissedBy } = await activeCircular(context, allianceId, circularId);
    if (dismissedBy.includes(clubId)) return {};
    await context.db.circular.updateMany({ where: { id: circularId }, data: { dismissedBy: { push: clubId } } });
    const officers = (await loadMembers(context.db, allianceId)).filter(({ role }) => may(role, "sendCirculars"));
    refreshFor(context, [{ clubId }], "alliance.circulars");
    refreshFor(context, officers, "alliance.circularDesk");
    return {};
  },
});
