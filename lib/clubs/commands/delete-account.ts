import { z } from "zod";
import { accountSubject, closeAccount, confirmPassword, currentPasswordInput, emailInput } from "@/lib/accounts";
import { anyAccount, defineCommand, emit, nothing, refuse, type Access } from "@/lib/platform";
import { writeOff } from "@/lib/platform/ledger/write-off";
import { clubSubject } from "../badge";
import { clubClosing } from "../close";

/** Someone banned may still leave, and takes the club with them. */
const accountHolder: Access<{ accountId: string; clubId?: string }> = {
  who: anyAccount.who,
  async admit(caller, db) {
    const { accountId } = await anyAccount.admit(caller, db);
    const club = await db.club.findUnique({ where: { accountId }, select: { id: true } });
    return { accountId, clubId: club?.id };
  },
};

/** It is about the account, but lives here because the club goes first. */
export const deleteAccount = defineCommand({
  name: "account.delete",
  summary: "Deletes the account and its club for good. The account's own address confirms it",
  access: accountHolder,
  input: z.object({ email: emailInput, current: currentPasswordInput }),
  output: nothing,
  subjects: ({ accountId, clubId }) => [accountSubject(accountId), ...(clubId ? [clubSubject(clubId)] : [])],
  async prepare(reader, { accountId }, { email, current }) {
    const isOwn = await reader.db.account.count({ where: { id: accountId, email } });
    if (!isOwn) throw refuse("account.notOwnEmail", { field: "email" });
    await confirmPassword(reader, accountId, current);
  },
  async run(context, { accountId, clubId }) {
    if (clubId) {
      await emit(context, clubClosing, { clubId });
      const { grounds } = await context.db.club.delete({ where: { id: clubId }, select: { grounds: true } });
      await writeOff(
        context,
        grounds.map(({ id }) => id),
      );
    }
    await closeAccount(context, accountId);
    return {};
  },
});
