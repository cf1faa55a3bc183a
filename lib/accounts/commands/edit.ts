import { z } from "zod";
import { defineCommand, nothing, refuse, signedIn } from "@/lib/platform";
import { currentPasswordInput, emailInput, nameInput } from "../inputs";
import { confirmPassword } from "../password";
import { ownAccount } from "../standing";

export const editAccount = defineCommand({
  name: "account.edit",
  summary: "Changes the caller's name and e-mail address. A new address needs the current password",
  access: signedIn,
  input: z.object({ name: nameInput, email: emailInput, current: currentPasswordInput }),
  output: nothing,
  subjects: ownAccount,
  async prepare(reader, { accountId }, { email, current }) {
    const isNewAddress = (await reader.db.account.count({ where: { id: accountId, email } })) === 0;
    if (isNewAddress) await confirmPassword(reader, accountId, current);
    return isNewAddress;
  },
  async run({ db }, { accountId }, { name, email }, isNewAddress) {
    if (isNewAddress) {
      const isTaken = await db.account.count({ where: { email, id: { not: accountId } } });
      if (isTaken) throw refuse("account.emailInUse", { field: "email" });
      // They went to the old address.
      await db.oneTimeLink.deleteMany({ where: { accountId } });
    }
    await db.account.updateMany({ where: { id: accountId }, data: { name, ...(isNewAddress && { email }) } });
    return {};
  },
});
