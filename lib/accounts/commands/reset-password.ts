import { hash } from "@node-rs/argon2";
import { z } from "zod";
import { anyone, defineCommand, missing } from "@/lib/platform";
import { passwordInput, tokenInput } from "../inputs";
import { redeemLink } from "../links";
import { endSessions } from "../password";

export const resetPassword = defineCommand({
  name: "account.resetPassword",
  summary: "Sets a new password with the token of a reset link, ends every session and unlinks every provider",
  access: anyone,
  rateLimit: "recovery",
  input: z.object({ token: tokenInput, password: passwordInput }),
  output: z.object({ email: z.string() }),
  subjects: () => [],
  prepare: (_reader, _visitor, { password }) => hash(password),
  async run(context, _visitor, { token }, passwordHash) {
    const accountId = await redeemLink(context, token);
    if (!accountId) throw missing("account.staleLink");
    await endSessions(context, accountId, passwordHash);
    // Whoever had the account meanwhile may have linked one of their own.
    await context.db.providerLink.deleteMany({ where: { accountId } });
    return context.db.account.findUniqueOrThrow({ where: { id: accountId }, select: { email: true } });
  },
});
