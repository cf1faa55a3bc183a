import { anyAccount, defineCommand, nothing } from "@/lib/platform";
import { endSessions } from "../password";
import { ownAccount } from "../standing";

export const signOutEverywhere = defineCommand({
  name: "account.signOutEverywhere",
  summary: "Ends every session of the account, the caller's too",
  access: anyAccount,
  input: nothing,
  output: nothing,
  subjects: ownAccount,
  async run(context, { accountId }) {
    await endSessions(context, accountId);
    return {};
  },
});
