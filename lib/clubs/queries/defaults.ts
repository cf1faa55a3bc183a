import { defineQuery, nothing, signedIn } from "@/lib/platform";
import { clubIdFor, freeIdentity } from "../establish";

export const foundingDefaults = defineQuery({
  name: "club.defaults",
  summary: "A value for every founding field, and the id that the club will have",
  access: signedIn,
  input: nothing,
  async run(reader, { accountId }) {
    const account = await reader.db.account.findUniqueOrThrow({ where: { id: accountId }, select: { name: true } });
    const clubId = clubIdFor(accountId);
    return { clubId, managerName: account.name, ...(await freeIdentity(reader, clubId)) };
  },
});
