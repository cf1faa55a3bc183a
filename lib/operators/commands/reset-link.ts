import { z } from "zod";
import { accountByEmail, asOperator, emailInput, makeResetLink } from "@/lib/accounts";
import { defineCommand } from "@/lib/platform";

export const resetLink = defineCommand({
  name: "operator.resetLink",
  summary: "Makes a one-time link that sets a new password for the account with this address",
  access: asOperator,
  input: z.object({ email: emailInput }),
  output: z.object({ path: z.string() }),
  answersWithSecret: true,
  subjects: () => [],
  async run(context, operator, { email }) {
    const { id } = await accountByEmail(context.db, email);
    context.runtime.log.info({ operator: operator.accountId, account: id }, "a reset link was made");
    return { path: await makeResetLink(context, id) };
  },
});
