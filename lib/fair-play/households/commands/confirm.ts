import { z } from "zod";
import { defineCommand, idInput, missing } from "@/lib/platform";
import { HOUSEHOLD } from "../../rules/balance";
import { HOUSEHOLD_COMMAND } from "../access";
import { joinHousehold } from "../roll";

export const confirm = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.confirm",
  summary: "Confirms sharing a home with the club that declared it",
  input: z.object({ clubId: idInput }),
  async run(context, { accountId: toId }, { clubId }) {
    const at = { gte: new Date(context.now - HOUSEHOLD.invitationLasts) };
    const invitation = await context.db.householdInvitation.findFirst({
      where: { toId, at, from: { club: { id: clubId } } },
    });
    if (!invitation) throw missing("fairPlay.noInvitation");
    await joinHousehold(context, [invitation.fromId, toId]);
    return {};
  },
});
