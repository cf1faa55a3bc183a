import { z } from "zod";
import { defineCommand, idInput, missing } from "@/lib/platform";
import { HOUSEHOLD_COMMAND } from "../access";
import { refreshHousehold } from "../roll";

export const decline = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.decline",
  summary: "Drops the declaration between the caller and a club, whichever of them made it",
  input: z.object({ clubId: idInput }),
  async run(context, { accountId }, { clubId }) {
    const otherId = (await context.db.club.findUnique({ where: { id: clubId } }))?.accountId ?? accountId;
    const both = { in: [accountId, otherId] };
    const { count } = await context.db.householdInvitation.deleteMany({ where: { fromId: both, toId: both } });
    if (count === 0) throw missing("fairPlay.noInvitation");
    refreshHousehold(context, both.in);
    return {};
  },
});
