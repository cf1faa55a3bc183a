import { forbid, signedIn, type Access, type Caller } from "@/lib/platform";
import type { ErrorCode } from "@/lib/platform/errors";
import type { AccountRole } from "./rules/roles";

type Official = Caller & { readonly accountId: string; readonly role: AccountRole };

function holding(who: string, roles: readonly AccountRole[], refusal: ErrorCode): Access<Official> {
  return {
    who,
    async admit(caller, db) {
      const actor = await signedIn.admit(caller, db);
      const account = await db.account.findUnique({ where: { id: actor.accountId }, select: { role: true } });
      if (!account?.role || !roles.includes(account.role)) throw forbid(refusal);
      return { ...actor, role: account.role };
    },
  };
}

/** An operator moderates too, so a small world needs only one person in charge. */
export const asModerator = holding("a moderator or an operator", ["moderator", "operator"], "account.notModerator");

export const asOperator = holding("an operator", ["operator"], "account.notOperator");
