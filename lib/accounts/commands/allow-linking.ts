import { z } from "zod";
import { defineCommand, nothing, signedIn } from "@/lib/platform";
import { currentPasswordInput } from "../inputs";
import { confirmPassword } from "../password";
import { LINKING_TAKES } from "../rules/limits";
import { ownAccount } from "../standing";

export const allowLinking = defineCommand({
  name: "account.allowLinking",
  summary: "Confirms the caller's password, so that one provider can be linked in the next ten minutes",
  access: signedIn,
  input: z.object({ current: currentPasswordInput }),
  output: nothing,
  subjects: ownAccount,
  prepare: (reader, { accountId }, { current }) => confirmPassword(reader, accountId, current),
  async run({ db, now }, { accountId }) {
    await db.account.updateMany({ where: { id: accountId }, data: { mayLinkUntil: new Date(now + LINKING_TAKES) } });
    return {};
  },
});
