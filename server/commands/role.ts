import { accountByEmail, ROLES, setRole } from "@/lib/accounts";
import { tidyEmail } from "@/lib/accounts/rules/credentials";
import { ACCOUNT_ROLES } from "@/lib/accounts/rules/roles";
import { transact } from "@/lib/platform";
import { PlainError } from "../plain-error";
import { inWorld } from "../stored-world";
import type { CliCommand } from "./command";

const CHOICES = [...ACCOUNT_ROLES, "none"] as const;

export const role: CliCommand = {
  usage: "role EMAIL ROLE",
  summary: "Make someone a moderator or an operator, or take the role away",
  help: `Gives the account with that e-mail address a role. It takes effect at once, and works while the game runs.

  moderator  Works the moderators' desk
  operator   Moderates too, appoints others and sees the operator's pages
  none       Takes the role away`,
  async run(shutdown, [typedEmail = "", typedRole = ""]) {
    const chosen = CHOICES.find((choice) => choice === typedRole.trim().toLowerCase());
    if (!chosen) throw new PlainError(`ROLE must be one of ${CHOICES.join(", ")}, not "${typedRole}".`);
    const email = tidyEmail(typedEmail);
    await inWorld(shutdown, (runtime) =>
      transact(runtime, [ROLES], async (context) => {
        await setRole(context, (await accountByEmail(context.db, email)).id, chosen === "none" ? null : chosen);
        return chosen === "none" ? `${email} now has no role.` : `${email} now has the role of ${chosen}.`;
      }),
    );
  },
};
