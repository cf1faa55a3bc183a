import { z } from "zod";
import { defineCommand, idInput, nothing, refuse, signedIn } from "@/lib/platform";
import { ownAccount } from "../standing";

export const unlinkProvider = defineCommand({
  name: "account.unlink",
  summary: "Stops signing in through a provider",
  access: signedIn,
  input: z.object({ provider: idInput }),
  output: nothing,
  subjects: ownAccount,
  async run({ db }, { accountId }, { provider }) {
    const hasPassword = await db.account.count({ where: { id: accountId, passwordHash: { not: null } } });
    if (!hasPassword) throw refuse("account.needsPassword");
    await db.providerLink.deleteMany({ where: { accountId, provider } });
    return {};
  },
});
