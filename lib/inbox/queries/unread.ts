import { anyClub, defineQuery, nothing } from "@/lib/platform";

export const unreadNotices = defineQuery({
  name: "inbox.unread",
  summary: "How many notices are unread",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const [unread] = await db.$queryRaw<[{ count: number }]>`
      SELECT count(*)::int FROM "Notice" WHERE "clubId" = ${clubId} AND NOT read`;
    return unread;
  },
});
