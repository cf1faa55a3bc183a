import { asOperator } from "@/lib/accounts";
import { defineQuery, nothing } from "@/lib/platform";

export const staff = defineQuery({
  name: "operator.staff",
  summary: "The operators and moderators",
  access: asOperator,
  input: nothing,
  async run({ db }) {
    const rows = await db.account.findMany({
      where: { role: { not: null } },
      orderBy: [{ role: "desc" }, { id: "asc" }],
    });
    return {
      staff: rows.flatMap(({ name, email, role, seenAt }) => (role ? { name, email, role, seenAt: +seenAt } : [])),
    };
  },
});
