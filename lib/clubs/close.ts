import { defineEvent } from "@/lib/platform";

/** Its owner is deleting the account. The club's row, and all that hangs from it, goes after the handlers. */
export const clubClosing = defineEvent<{ clubId: string }>("club.closing");
