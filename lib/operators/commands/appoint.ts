import { z } from "zod";
import { accountByEmail, asOperator, emailInput, requireAnotherOperator, ROLES, setRole } from "@/lib/accounts";
import { ACCOUNT_ROLES } from "@/lib/accounts/rules/roles";
import { defineCommand, nothing } from "@/lib/platform";

export const appoint = defineCommand({
  name: "operator.appoint",
  summary: "Gives the account with this address a role, or with null takes its role away",
  access: asOperator,
  input: z.object({ email: emailInput, role: z.enum(ACCOUNT_ROLES).nullable() }),
  output: nothing,
  subjects: () => [ROLES],
  async run(context, operator, { email, role }) {
    const { id } = await accountByEmail(context.db, email);
    if (role !== "operator") await requireAnotherOperator(context, id);
    await setRole(context, id, role);
    context.runtime.log.info({ operator: operator.accountId, account: id, role }, "a role was changed");
    return {};
  },
});
