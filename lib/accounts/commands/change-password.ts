import { hash } from "@node-rs/argon2";
import { z } from "zod";
import { anyAccount, defineCommand, nothing } from "@/lib/platform";
import { currentPasswordInput, passwordInput } from "../inputs";
import { confirmPassword, endSessions } from "../password";
import { ownAccount } from "../standing";

export const changePassword = defineCommand({
  name: "account.changePassword",
  summary: "Sets a new password and ends every session, the caller's too",
  access: anyAccount,
  input: z.object({ current: currentPasswordInput, password: passwordInput }),
  output: nothing,
  subjects: ownAccount,
  async prepare(reader, { accountId }, { current, password }) {
    await confirmPassword(reader, accountId, current);
    return hash(password);
  },
  async run(context, { accountId }, _input, passwordHash) {
    await endSessions(context, accountId, passwordHash);
    return {};
  },
});
