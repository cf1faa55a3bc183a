import { z } from "zod";
import { defineCommand, missing, nothing, signedIn } from "@/lib/platform";
import { tokenInput } from "../inputs";
import { redeemLink } from "../links";
import { ROLES, setRole } from "../standing";

export const claimWorld = defineCommand({
  name: "account.claimWorld",
  summary: "Makes the caller the first operator, with the token of the link printed at start",
  access: signedIn,
  rateLimit: "recovery",
  input: z.object({ token: tokenInput }),
  output: nothing,
  subjects: () => [ROLES],
  async run(context, { accountId }, { token }) {
    if ((await redeemLink(context, token)) !== null) throw missing("account.staleLink");
    await setRole(context, accountId, "operator");
    return {};
  },
});
