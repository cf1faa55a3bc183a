import { accountByEmail, ROLES, setRole } from "@/lib/accounts";
import { tidyEmail } from "@/lib/accounts/rules/credentials";
import { ACCOUNT_ROLES } from "@/lib/accounts/rules/roles";
import { transact } from "@/lib/platform";
import { PlainError } from "../plain-error";
import type { Run } from "./command";
import { inWorld } from "./in-world";

const CHOICES = [...ACCOUNT_ROLES, "none"] as const;

export const role: Run = async (shutdown, [typedEmail = "", typedRole = ""]) => {
  const chosen = CHOICES.find((choice) => choice === typedRole.trim().toLowerCase());
  if (!chosen) throw new PlainError(`ROLE must be one of ${CHOICES.join(", ")}, not "${typedRole}".`);
  const email = tidyEmail(typedEmail);
  await inWorld(shutdown, (runtime) =>
    transact(runtime, [ROLES], async (context) => {
      await setRole(context, (await accountByEmail(context.db, email)).id, chosen === "none" ? null : chosen);
      return chosen === "none" ? `${email} now has no role.` : `${email} now has the role of ${chosen}.`;
    }),
  );
};
