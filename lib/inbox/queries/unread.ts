import { anyClub, defineQuery, nothing } from "@/lib/platform";

export const unreadNotices = defineQuery({
  name: "inbox.unread",
  summary: "How many notices are unread",
  access: anyClub,
  input: nothing,
  run: async ({ db }, { clubId }) => ({ count: await db.notice.count({ where: { clubId, read: false } }) }),
});
