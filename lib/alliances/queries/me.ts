import { defineQuery, nothing, signedIn } from "@/lib/platform";

/** It is about the account, but lives here because it reaches as far as the alliance. */
export const me = defineQuery({
  name: "account.me",
  summary: "The caller's account, club and alliance",
  access: signedIn,
  input: nothing,
  async run({ db }, { accountId }) {
    const alliance = { select: { id: true, name: true, tag: true } };
    const club = await db.club.findUnique({
      where: { accountId },
      select: { id: true, name: true, membership: { select: { role: true, alliance } } },
    });
    return {
      id: accountId,
      club: club && { id: club.id, name: club.name },
      alliance: club?.membership ? { ...club.membership.alliance, role: club.membership.role } : null,
    };
  },
});
