import { z } from "zod";
import { defineCommand, refuse } from "@/lib/platform";
import { HOUSEHOLD } from "../../rules/balance";
import { HOUSEHOLD_COMMAND } from "../access";
import { householdsOf, refreshHousehold } from "../roll";

export const setLeaving = defineCommand({
  ...HOUSEHOLD_COMMAND,
  name: "household.setLeaving",
  summary: "Gives a week's notice of leaving the household, or takes it back",
  input: z.object({ leaving: z.boolean() }),
  async run(context, { accountId }, { leaving }) {
    const members = await householdsOf(context, [accountId]);
    const own = members.find((member) => member.accountId === accountId);
    if (!own) throw refuse("fairPlay.noHousehold");
    if (own.markedBy !== null) throw refuse("fairPlay.markedHousehold");
    const endsAt = leaving ? (own.endsAt ?? new Date(context.now + HOUSEHOLD.notice)) : null;
    await context.db.householdMember.updateMany({ where: { accountId }, data: { endsAt } });
    refreshHousehold(
      context,
      members.map((member) => member.accountId),
    );
    return {};
  },
});
